#include "sim/trail.hpp"

#include "core/flood.hpp"

namespace td {

Trail::Trail(const TileMap& map, Rect area, Vec goal, Mover mover, Girth girth)
    : area_(area), goal_(goal), mover_(mover), girth_(girth), steps_(area.size(), unreached) {
    const Point start = tile_near(map, goal);
    if (!area.contains(start)) return;
    // Local copies, or each step written would make the compiler read the grid's size again.
    const auto steps = [cells = steps_.cells(), area](Point tile) -> int& {
        return cells[((tile.y - area.y) * area.w) + tile.x - area.x];
    };
    steps(start) = 0;
    flood(start, [this, &map, area, steps](Point tile, Point from) {
        if (!area.contains(tile) || steps(tile) != unreached || !is_open(map, tile)) return false;
        steps(tile) = steps(from) + 1;
        return true;
    });
}

std::optional<int> Trail::distance(Point tile) const {
    const int steps = steps_.at_or(tile - area_.corner(), unreached);
    return steps == unreached ? std::nullopt : std::optional(steps);
}

Vec Trail::waypoint(const TileMap& map, Vec from, Point half) const {
    const Point here = tile_near(map, from);
    std::optional<int> best = distance(here);
    if (!best || *best == 0 || is_straight_run(map, from, goal_, half, mover_)) return goal_;

    // With no neighbour in a straight line, its own tile's stop has one.
    Vec next = stop_on(here);
    for (const Point tile : Rect::at(here, {1, 1}).grown(1)) {
        const std::optional<int> steps = distance(tile);
        if (!steps || *steps >= *best) continue;
        if (*steps == 0 && manhattan(tile, here) == 1) return stop_on(tile);
        if (!map.is_clear(from, stop_on(tile), half, mover_)) continue;
        best = steps;
        next = stop_on(tile);
    }
    return next;
}

bool Trail::is_open(const TileMap& map, Point tile) const {
    if (girth_ == Girth::Slim) return !map.blocks(tile, mover_);
    return map.fits(stop_on(tile), {tile_size, tile_size}, mover_);
}

/// For a broad body, the one with the nearest open stop among those round the place.
Point Trail::tile_near(const TileMap& map, Vec place) const {
    const Point under = tile_at(place);
    if (girth_ == Girth::Slim) return under;
    const auto remoteness = [&](Point tile) {
        return std::pair(!is_open(map, tile), (stop_on(tile) - place).raw_length_squared());
    };
    return std::ranges::min({under, under - Point{1, 0}, under - Point{0, 1}, under - Point{1, 1}}, {},
                            remoteness);
}

Vec Trail::stop_on(Point tile) const {
    return girth_ == Girth::Slim ? centre_of(tile) : centre_of(Rect::at(tile, {2, 2}));
}

bool is_straight_run(const TileMap& map, Vec from, Vec goal, Point half, Mover mover) {
    constexpr Fixed furthest = 10 * tile_size;
    return (goal - from).within(furthest) && map.is_clear(from, goal, half, mover);
}

} // namespace td
