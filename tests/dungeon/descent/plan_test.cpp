#include "dungeon/descent/plan.hpp"
#include "support/odds.hpp"
#include "support/tuning.hpp"

#include <map>
#include <numeric>

namespace td::descent {
namespace {

constexpr int trials = 4000;

DescentSettings game_settings() {
    return Tuning<DescentSettings>().settings();
}

/// Plans with the game's settings, before any cell is closed off.
std::vector<Plan> many_plans() {
    const DescentSettings settings = game_settings();
    const ClassOdds odds = class_odds(settings);
    Rng rng(Seed{1});
    std::vector<Plan> plans(trials);
    for (Plan& plan : plans) {
        plan.path = draw_path(settings, rng);
        plan.classes = draw_classes(needs_of(plan.path), odds, rng);
    }
    return plans;
}

/// With the drop into the top row first, and the drop out of the bottom row last.
std::vector<Side> moves_of(const Path& path) {
    std::vector<Side> moves{Side::South};
    for (std::size_t step = 1; step < path.size(); ++step)
        moves.push_back(side_of_step(path[step] - path[step - 1]));
    moves.push_back(Side::South);
    return moves;
}

/// Calls `visit(cell, move into it, move out of it)`.
template <class Visit>
void for_each_step(Visit visit) {
    for (const Plan& plan : many_plans()) {
        const std::vector<Side> moves = moves_of(plan.path);
        for (std::size_t step = 0; step < plan.path.size(); ++step)
            visit(plan.path[step], moves[step], moves[step + 1]);
    }
}

bool has_way_down(const Classes& classes, Point entrance) {
    return std::ranges::any_of(cells_joined_to(classes, entrance), [&](Point cell) {
        return cell.y == shaft.h - 1 && opens(classes[cell], Side::South);
    });
}

TEST(DescentPath, StartsInAnyCellOfTheTopRowAndEndsInTheBottomRow) {
    std::array<Frequency, shaft.w> columns;
    for (const Plan& plan : many_plans()) {
        ASSERT_EQ(plan.path.front().y, 0);
        ASSERT_EQ(plan.path.back().y, shaft.h - 1);
        for (int x = 0; x < shaft.w; ++x) columns[x].count(plan.path.front().x == x);
    }
    for (const Frequency& column : columns) EXPECT_TRUE(column.is_about(0.25));
}

TEST(DescentPath, OnEnteringARowGoesLeftRightOrDownFortyFortyTwenty) {
    EnumArray<Side, Frequency> inland;
    Frequency down_at_an_edge;
    for_each_step([&](Point cell, Side in, Side out) {
        if (in != Side::South) return;
        if (cell.x == 0 || cell.x == shaft.w - 1) {
            down_at_an_edge.count(out == Side::South);
        } else {
            for (const Side side : all_sides) inland[side].count(out == side);
        }
    });
    EXPECT_TRUE(inland[Side::West].is_about(0.4));
    EXPECT_TRUE(inland[Side::East].is_about(0.4));
    EXPECT_TRUE(inland[Side::South].is_about(0.2));
    EXPECT_TRUE(down_at_an_edge.is_about(0.2 + 0.4));
}

TEST(DescentPath, KeepsItsDirectionFourTimesInFiveAndGoesDownAtAnEdge) {
    Frequency kept;
    Frequency down_at_an_edge;
    for_each_step([&](Point cell, Side in, Side out) {
        if (in == Side::South) return;
        EXPECT_TRUE(out == in || out == Side::South);
        if (shaft.contains(cell + step_to(in))) {
            kept.count(out == in);
        } else {
            down_at_an_edge.count(out == Side::South);
        }
    });
    EXPECT_TRUE(kept.is_about(0.8));
    EXPECT_TRUE(down_at_an_edge.is_about(1));
}

TEST(DescentCells, DrawnEachOnItsOwnOftenGiveNoWayDown) {
    const ClassOdds odds = class_odds(game_settings());
    const Grid<Need> no_path(shaft.size(), Need::Nothing);
    Rng rng(Seed{1});
    int walled_in = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const Classes classes = draw_classes(no_path, odds, rng);
        if (!has_way_down(classes, {rng.below(shaft.w), 0})) ++walled_in;
    }
    EXPECT_GT(walled_in, trials / 2);
    RecordProperty("walled_in", walled_in);
}

TEST(DescentCells, DrawnGivenThePathAlwaysGiveAWayDown) {
    for (const Plan& plan : many_plans()) {
        ASSERT_TRUE(has_way_down(plan.classes, plan.path.front()));
        const std::vector<Side> moves = moves_of(plan.path);
        for (std::size_t step = 0; step + 1 < plan.path.size(); ++step)
            ASSERT_TRUE(openings_meet(plan.classes, plan.path[step], moves[step + 1]));
    }
}

TEST(DescentCells, FollowTheWeightsOfTheClassesThatMeetTheirNeed) {
    const DescentSettings settings = game_settings();
    const int a = settings.weight_a;
    const int b = settings.weight_b;
    const int c = settings.weight_c;
    const int d = settings.weight_d;
    const std::vector<std::pair<Need, EnumArray<CellClass, int>>> table{
        {Need::Nothing, {a, b, c, d, settings.weight_closed}},
        {Need::Across, {a, b, c, d, 0}},
        {Need::WayDown, {0, b, 0, d, 0}},
        {Need::WayUp, {0, 0, c, d, 0}},
        {Need::UpAndDown, {0, 0, 0, d, 0}}};

    std::map<Need, EnumArray<CellClass, Frequency>> drawn;
    for (const Plan& plan : many_plans()) {
        const Grid<Need> needs = needs_of(plan.path);
        for (const Point cell : shaft) {
            for (const CellClass one : all_of_enum<CellClass>())
                drawn[needs[cell]][one].count(plan.classes[cell] == one);
        }
    }
    for (const auto& [need, weights] : table) {
        const double total = std::accumulate(weights.values.begin(), weights.values.end(), 0);
        for (const CellClass one : all_of_enum<CellClass>())
            EXPECT_TRUE(drawn[need][one].is_about(weights[one] / total));
    }
}

TEST(DescentCells, HoldTreasureAndTheShopOffThePathWhileThereIsRoom) {
    Rng rng(Seed{2});
    int crowded = 0;
    for (Plan& plan : many_plans()) {
        close_off(plan);
        choose_special_rooms(plan, rng);
        int prizes_on_path = 0;
        int spare_cells = 0;
        for (const Point cell : shaft) {
            const RoomKind kind = plan.kinds[cell];
            if (plan.is_on_path(cell) && (kind == RoomKind::Treasure || kind == RoomKind::Shop))
                ++prizes_on_path;
            if (!plan.is_on_path(cell) && kind == RoomKind::Fight) ++spare_cells;
        }
        ASSERT_TRUE(prizes_on_path == 0 || spare_cells == 0);
        crowded += prizes_on_path > 0 ? 1 : 0;
    }
    EXPECT_LT(crowded, trials / 10);
    RecordProperty("crowded", crowded);
}

} // namespace
} // namespace td::descent
