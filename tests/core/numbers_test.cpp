#include "core/screen.hpp"
#include "core/vec.hpp"
#include "core/weighted.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace td {
namespace {

TEST(Screen, TheStandardRoomIs22By11At16And20) {
    EXPECT_EQ(standard_room, (Point{22, 11}));
    EXPECT_EQ(room_inset, (Point{16, 20}));
}

TEST(Geometry, DivisionRoundsDownBelowZero) {
    EXPECT_EQ((Point{-1, -16} / 16), (Point{-1, -1}));
    EXPECT_EQ((Point{-17, 15} / 16), (Point{-2, 0}));
    EXPECT_EQ(Fixed::ratio(-1, 4).floor(), -1);
}

RC_GTEST_PROP(Geometry, ARectEnclosesAnotherIfItContainsAllItsPoints, ()) {
    const Rect outer{0, 0, 4, 3};
    const Rect inner{*rc::gen::inRange(-1, 5), *rc::gen::inRange(-1, 4), *rc::gen::inRange(1, 6),
                     *rc::gen::inRange(1, 5)};
    bool all_within = true;
    for (const Point point : inner) all_within = all_within && outer.contains(point);
    RC_ASSERT(outer.encloses(inner) == all_within);
}

RC_GTEST_PROP(Geometry, ALoopVisitsEachPointOfARectOnce, ()) {
    const Rect rect{-2, 3, *rc::gen::inRange(-2, 6), *rc::gen::inRange(-2, 6)};
    int visited = 0;
    for (const Point p : rect) visited += rect.contains(p) ? 1 : 1000;
    RC_ASSERT(visited == (rect.empty() ? 0 : rect.area()));
}

TEST(Vec, AngleUndoesPolarInEveryDirection) {
    for (int steps = 0; steps < Angle::full; ++steps) {
        const Vec ray = Vec::polar({steps}, 100);
        ASSERT_LE(apart(ray.angle(), {steps}).steps, 1);
        ASSERT_EQ(ray.length().round(), 100);
    }
}

TEST(Vec, AQuarterTurnPointsDownTheScreen) {
    EXPECT_EQ(Vec::polar(Angle::degrees(90), 5), (Vec{0, 5}));
    EXPECT_EQ((Vec{-5, 0}.angle()), Angle::degrees(180).wrapped());
}

TEST(Seed, NumbersStandForThemselves) {
    EXPECT_EQ(parse_seed(" 042 "), Seed{42});
    EXPECT_EQ(parse_seed("18446744073709551615"), Seed{UINT64_MAX});
}

TEST(Seed, TextIgnoresCaseAndSurroundingSpaces) {
    EXPECT_EQ(parse_seed("  Wax Moth\n"), parse_seed("wax moth"));
    EXPECT_NE(parse_seed("waxmoth"), parse_seed("wax moth"));
    EXPECT_NE(parse_seed("12 candles"), Seed{12});
}

TEST(Seed, EachPurposeAndNumberHasItsOwnStream) {
    EXPECT_NE(derive(Seed{1}, "loot", 1), derive(Seed{1}, "layout", 1));
    EXPECT_NE(derive(Seed{1}, "loot", 2), derive(Seed{2}, "loot", 1));
}

TEST(Weighted, DrawsInProportion) {
    Weighted<char> table;
    table.add('a', 1);
    table.add('b', 0);
    table.add('c', 3);
    Rng rng(Seed{7});
    std::string drawn;
    for (int draw = 0; draw < 8000; ++draw) drawn += table.draw(rng);
    EXPECT_EQ(std::ranges::count(drawn, 'b'), 0);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(drawn, 'a')), 2000, 150);
}

} // namespace
} // namespace td
