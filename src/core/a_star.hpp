#pragma once

#include "core/grid.hpp"

#include <climits>
#include <functional>
#include <optional>
#include <queue>
#include <utility>

namespace td {

struct Search {
    /// From the start to the goal, both included. Empty if there is no way.
    std::vector<Point> path;
    int cost = 0;
    /// The points whose neighbours were looked at, in that order.
    std::vector<Point> visited;
};

/// Finds a cheapest way by side steps between two points of `area`, without leaving it.
/// `cost_of(from, side)` is the price of a step, never below `least_cost`, or nothing if the step is barred.
template <class CostOf>
Search a_star(Rect area, Point start, Point goal, int least_cost, CostOf cost_of) {
    struct Best {
        int cost = INT_MAX;
        Side last_step{};
        bool visited = false;
    };
    Grid<Best> bests(area.size());
    const auto best = [&](Point point) -> Best& { return bests[point - area.corner()]; };

    // An entry is an estimate, a row and a column in one word. No two tie, so every heap gives the same path.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> frontier;
    const auto reach = [&](Point point, int cost, Side step) {
        best(point) = {cost, step};
        const std::uint64_t estimate = cost + (least_cost * manhattan(point, goal));
        frontier.push((estimate << 32) | ((point.y - area.y) << 16) | (point.x - area.x));
    };
    const auto take_cheapest = [&] {
        const std::uint64_t entry = frontier.top();
        frontier.pop();
        return area.corner() +
               Point{static_cast<std::uint16_t>(entry), static_cast<std::uint16_t>(entry >> 16)};
    };

    Search search;
    reach(start, 0, Side{});
    while (!frontier.empty() && !best(goal).visited) {
        const Point from = take_cheapest();
        if (std::exchange(best(from).visited, true)) continue;
        search.visited.push_back(from);
        for (const Side side : all_sides) {
            const Point to = from + step_to(side);
            if (!area.contains(to) || best(to).visited) continue;
            const std::optional<int> step = cost_of(from, side);
            if (step && best(from).cost + *step < best(to).cost) reach(to, best(from).cost + *step, side);
        }
    }
    if (!best(goal).visited) return search;

    search.cost = best(goal).cost;
    for (Point at = goal; at != start; at = at - step_to(best(at).last_step)) search.path.push_back(at);
    search.path.push_back(start);
    std::ranges::reverse(search.path);
    return search;
}

} // namespace td
