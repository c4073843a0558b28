#include "sim/trail.hpp"

#include "core/flood.hpp"

namespace td {

Trail::Trail(const TileMap& map, Rect area, Vec goal, Mover mover)
    : area_(area), goal_(goal), mover_(mover), steps_(area.size(), unreached) {
    const Point start = tile_at(goal);
    if (!area.contains(start)) return;
    // Local copies, or each step written would make the compiler read the grid's size again.
    const auto steps = [cells = steps_.cells(), area](Point tile) -> int& {
        return cells[((tile.y - area.y) * area.w) + tile.x - area.x];
    };
    steps(start) = 0;
    flood(start, [&map, area, steps, mover](Point tile, Point from) {
        if (!area.contains(tile) || steps(tile) != unreached || map.blocks(tile, mover)) return false;
        steps(tile) = steps(from) + 1;
        return true;
    });
}

std::optional<int> Trail::distance(Point tile) const {
    const int steps = steps_.at_or(tile - area_.corner(), unreached);
    return steps == unreached ? std::nullopt : std::optional(steps);
}

Vec Trail::waypoint(const TileMap& map, Vec from, Point half) const {
    const Point here = tile_at(from);
    std::optional<int> best = distance(here);
    if (!best || *best == 0 || map.is_clear(from, goal_, half, mover_)) return goal_;

    // With no neighbour in a straight line, the middle of its own tile has one.
    Vec next = centre_of(here);
    for (const Point tile : Rect::at(here, {1, 1}).grown(1)) {
        const std::optional<int> steps = distance(tile);
        if (!steps || *steps >= *best) continue;
        if (*steps == 0 && manhattan(tile, here) == 1) return centre_of(tile);
        if (!map.is_clear(from, centre_of(tile), half, mover_)) continue;
        best = steps;
        next = centre_of(tile);
    }
    return next;
}

} // namespace td
