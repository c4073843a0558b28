#include "core/a_star.hpp"
#include "core/rng.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

/// The price of stepping onto each tile.
using Tolls = Grid<int>;
constexpr int barred = 0;
constexpr int floor_toll = 30;

Tolls random_tolls(Rng& rng) {
    constexpr std::array choices{barred, floor_toll, floor_toll, 45, 100};
    const int width = rng.between(1, 12);
    Tolls tolls({width, rng.between(1, 12)});
    for (int& toll : tolls.cells()) toll = rng.pick(choices);
    return tolls;
}

Point random_point(const Tolls& tolls, Rng& rng) {
    const int x = rng.below(tolls.width());
    return {x, rng.below(tolls.height())};
}

Search search_over(const Tolls& tolls, Point start, Point goal, int least_cost = floor_toll) {
    return a_star(tolls.bounds(), start, goal, least_cost, [&](Point from, Side side) {
        const int toll = tolls[from + step_to(side)];
        return toll == barred ? std::nullopt : std::optional(toll);
    });
}

/// As in the textbook, with no heap and no estimate.
Grid<int> dijkstra(const Tolls& tolls, Point start) {
    Grid<int> costs(tolls.size(), INT_MAX);
    costs[start] = 0;
    std::vector<Point> left;
    for (const Point point : tolls.bounds()) left.push_back(point);
    while (!left.empty()) {
        const Point from = std::ranges::min(left, {}, [&](Point point) { return costs[point]; });
        if (costs[from] == INT_MAX) break;
        std::erase(left, from);
        for (const Side side : all_sides) {
            const Point to = from + step_to(side);
            if (tolls.at_or(to, barred) != barred) costs[to] = std::min(costs[to], costs[from] + tolls[to]);
        }
    }
    return costs;
}

void expect_walk(const Tolls& tolls, const Search& search, Point start, Point goal) {
    EXPECT_EQ(search.path.front(), start);
    EXPECT_EQ(search.path.back(), goal);
    int paid = 0;
    for (std::size_t step = 1; step < search.path.size(); ++step) {
        EXPECT_EQ(manhattan(search.path[step - 1], search.path[step]), 1);
        EXPECT_NE(tolls[search.path[step]], barred);
        paid += tolls[search.path[step]];
    }
    EXPECT_EQ(paid, search.cost);
}

TEST(AStar, FindsAWayAsCheapAsDijkstraDoesOrAgreesThatThereIsNone) {
    Rng rng(Seed{1});
    int ways = 0;
    constexpr int trials = 400;
    for (int trial = 0; trial < trials; ++trial) {
        const Tolls tolls = random_tolls(rng);
        const Point start = random_point(tolls, rng);
        const Point goal = random_point(tolls, rng);
        const Search search = search_over(tolls, start, goal);
        ASSERT_EQ(search.path.empty() ? INT_MAX : search.cost, dijkstra(tolls, start)[goal]) << trial;
        if (search.path.empty()) continue;
        expect_walk(tolls, search, start, goal);
        ++ways;
    }
    EXPECT_GT(ways, trials / 2);
    EXPECT_LT(ways, trials);
}

TEST(AStar, TheEstimateSparesMostOfTheSearch) {
    const Tolls tolls({41, 41}, floor_toll);
    EXPECT_EQ(search_over(tolls, {20, 20}, {35, 20}).visited.size(), 16U);
    EXPECT_GT(search_over(tolls, {20, 20}, {35, 20}, 0).visited.size(), 400U);
}

TEST(AStar, StaysInsideAnAreaAwayFromTheOrigin) {
    const Rect area{-7, 5, 4, 3};
    const Search search = a_star(area, {-7, 5}, {-4, 7}, 1, [&](Point from, Side side) {
        EXPECT_TRUE(area.contains(from + step_to(side)));
        return 1;
    });
    EXPECT_EQ(search.cost, 5);
}

} // namespace
} // namespace td
