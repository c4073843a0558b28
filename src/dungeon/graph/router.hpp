#pragma once

#include "dungeon/graph/corridor.hpp"
#include "dungeon/graph/work.hpp"

namespace td::graph {

/// Everywhere that a corridor of any shape can get to from a room's free sockets, by a breadth-first search.
/// It visits every tile where `connect` tests a few rectangles, so it is used only when that fails.
class Router {
public:
    /// The corridor stays within `area`, which is not empty and holds all the obstacles that matter.
    Router(Terminal from, CorridorRule rule, Rect area, const Obstacles& obstacles, Work& work);

    /// How many positions the brush can reach.
    int reach() const { return static_cast<int>(reached_.size()); }
    /// One of them. The nearest come first.
    Point reached(int index) const;
    /// The shortest corridor to a free socket, if it keeps to the rule and out of that room.
    std::optional<Corridor> route_to(Terminal to) const;

private:
    using Steps = std::int16_t;
    static constexpr Steps unvisited = -1;
    static constexpr Steps blocked = -2;

    Steps steps_to(Point brush) const { return steps_.at_or(brush - area_.corner(), blocked); }
    void block(Rect obstacle);
    void flood();
    std::vector<Point> trace_back(Point mouth, Side heading) const;

    Terminal from_;
    CorridorRule rule_;
    /// With a blocked rim, so that the search needs no test of bounds.
    Rect area_;
    Grid<Steps> steps_;
    /// Positions in the grid's cells.
    std::vector<int> reached_;
};

} // namespace td::graph
