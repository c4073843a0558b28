#pragma once

#include "sim/tile_map.hpp"

#include <optional>

namespace td {

/// A slim body fits through a gap of one tile, and a broad one needs two.
enum class Girth : std::uint8_t { Slim, Broad };

/// The way to one goal from every tile of an area. A slim body goes by the middles of tiles, and a broad one
/// by their lower right corners.
class Trail {
public:
    /// The goal's own tile may be blocked: the trail then leads up to it.
    Trail(const TileMap& map, Rect area, Vec goal, Mover mover, Girth girth = Girth::Slim);

    /// Steps to the goal, if there is a way.
    std::optional<int> distance(Point tile) const {
        const int steps = steps_.at_or(tile - area_.corner(), unvisited);
        return steps < 0 ? std::nullopt : std::optional(steps);
    }
    /// Where a box of that half size should head next: the goal itself once it is near and the way is
    /// straight.
    Vec waypoint(const TileMap& map, Vec from, Point half) const;

private:
    static constexpr int unvisited = -1;
    /// Round the area, so that the flood stops there without a test of bounds.
    static constexpr int rim = -2;

    bool is_open(const TileMap& map, Point tile) const;
    Point tile_near(const TileMap& map, Vec place) const;
    Vec stop_on(Point tile) const;

    Rect area_;
    Vec goal_;
    Mover mover_;
    Girth girth_;
    Grid<int> steps_;
};

/// Whether a box can make straight for a goal. It looks only so far, which keeps the cost of a crowd in a
/// large room in step with its number.
bool is_straight_run(const TileMap& map, Vec from, Vec goal, Point half, Mover mover);

} // namespace td
