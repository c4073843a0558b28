#pragma once

#include "dungeon/graph/corridor.hpp"

namespace td::graph {

/// Everywhere that a corridor of any shape can get to from a room's free sockets. This is the placer's last
/// resort, since it visits every tile where `connect` tests a few rectangles.
class Router {
public:
    /// The corridor stays within `area`, which holds all the obstacles that matter.
    Router(Terminal from, CorridorRule rule, Rect area, const Obstacles& obstacles);

    /// The brush's positions, nearest first.
    const std::vector<Point>& reached() const { return reached_; }
    /// The shortest corridor to a free socket, if it keeps to the rule and out of that room.
    std::optional<Corridor> route_to(Terminal to) const;

private:
    using Steps = std::int16_t;
    static constexpr Steps unvisited = -1;
    static constexpr Steps blocked = -2;

    Steps steps_to(Point brush) const { return steps_.at_or(brush - area_.corner(), blocked); }
    void block(Rect obstacle);
    std::vector<Point> trace_back(Point mouth, Side heading) const;

    Terminal from_;
    CorridorRule rule_;
    Rect area_;
    Grid<Steps> steps_;
    std::vector<Point> reached_;
};

} // namespace td::graph
