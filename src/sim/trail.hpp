#pragma once

#include "sim/tile_map.hpp"

#include <optional>

namespace td {

/// The way to one goal from every tile of an area.
class Trail {
public:
    /// The goal's own tile may be blocked: the trail then leads up to it.
    Trail(const TileMap& map, Rect area, Vec goal, Mover mover);

    /// Steps to the goal, if there is a way.
    std::optional<int> distance(Point tile) const;
    /// Where a box of that half size should head next: the goal itself once the way to it is straight.
    Vec waypoint(const TileMap& map, Vec from, Point half) const;

private:
    static constexpr int unreached = -1;

    Rect area_;
    Vec goal_;
    Mover mover_;
    Grid<int> steps_;
};

} // namespace td
