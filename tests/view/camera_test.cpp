#include "support/trial.hpp"
#include "view/camera.hpp"

namespace td {
namespace {

TEST(Camera, RestsWithAStandardRoomAt16And20WhereverTheHeroIs) {
    Trial trial;
    Camera camera(trial.world);
    for (Ticks tick = 0; tick < 100; ++tick) {
        trial.play(1, {.move = east + south});
        camera.follow(trial.world);
        ASSERT_EQ(camera.corner(trial.world, 1), (Point{-16, -20}));
    }
}

TEST(Camera, GlidesIntoACorridorAndThenHoldsTheHeroStillOnScreen) {
    Trial trial(shortcut_plan());
    trial.walk_to({3, 4});
    Camera camera(trial.world);
    const auto play = [&](Ticks ticks, Vec move, auto check) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            const Point before = camera.corner(trial.world, 1);
            trial.play(1, {.move = move});
            camera.follow(trial.world);
            check(before);
        }
    };
    play(90, south, [&](Point before) { EXPECT_LE(manhattan(camera.corner(trial.world, 1), before), 12); });
    play(20, east + north, [&](Point /*before*/) {
        const Fixed between = Fixed::ratio(2, 5);
        EXPECT_EQ(between_ticks(trial.hero, between).round() - camera.corner(trial.world, between),
                  screen_size / 2);
    });
}

TEST(Camera, LeansTowardTheAimInALargeRoomByNoMoreThanATile) {
    std::string rows = "\n" + std::string(50, '#');
    for (int y = 0; y < 30; ++y)
        rows += "\n#" + std::string(24, '.') + (y == 15 ? '@' : '.') + std::string(23, '.') + '#';
    Trial trial{FloorPlan(rows + "\n" + std::string(50, '#'))};
    Camera camera(trial.world);
    const Point rest = camera.corner(trial.world, 1);
    for (const Vec way : {east, north, west}) {
        for (Ticks tick = 0; tick < 90; ++tick) {
            const Point before = camera.corner(trial.world, 1);
            trial.play(1, {.aim = way.angle()});
            camera.follow(trial.world);
            ASSERT_LE(manhattan(camera.corner(trial.world, 1), before), 4);
        }
        EXPECT_EQ(camera.corner(trial.world, 1) - rest, way.round() * tile_size);
    }
}

TEST(Camera, ShakesByFourPixelsAtMostAndLeavesTheAimAlone) {
    const Trial trial;
    Camera camera(trial.world);
    int largest = 0;
    for (Ticks tick = 0; tick < 200; ++tick) {
        camera.shake(99);
        camera.follow(trial.world);
        largest = std::max({largest, std::abs(camera.jolt().x), std::abs(camera.jolt().y)});
        ASSERT_EQ(camera.corner(trial.world, 1), (Point{-16, -20}));
    }
    EXPECT_EQ(largest, 4);
}

} // namespace
} // namespace td
