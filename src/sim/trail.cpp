#include "sim/trail.hpp"

#include "core/flood.hpp"

namespace td {

Trail::Trail(const TileMap& map, Rect area, Vec goal, Mover mover, Girth girth)
    : area_(area.grown(1)), goal_(goal), mover_(mover), girth_(girth), steps_(area_.size(), rim) {
    const Point start = tile_near(map, goal);
    if (!area.contains(start)) return;
    steps_.fill(steps_.bounds().grown(-1), unvisited);
    steps_[start - area_.corner()] = 0;

    // It runs over the whole room on most ticks of a fight, and is quicker by cells than by tiles.
    struct Stop {
        Point tile;
        int* steps;
    };
    std::vector<Stop> first;
    first.reserve(area.area());
    first.push_back({start, &steps_[start - area_.corner()]});
    breadth_first(std::move(first), [this, &map, width = area_.w](Stop from, auto reach) {
        const auto look = [&](Side side) {
            const Point step = step_to(side);
            const int cells_on = (step.y * width) + step.x;
            const Stop next{from.tile + step, from.steps + cells_on};
            if (*next.steps != unvisited || !is_open(map, next.tile)) return;
            *next.steps = *from.steps + 1;
            reach(next);
        };
        std::apply([&](auto... side) { (look(side), ...); }, all_sides);
    });
}

Vec Trail::waypoint(const TileMap& map, Vec from, Point half) const {
    const Point here = tile_near(map, from);
    std::optional<int> best = distance(here);
    if (!best || *best == 0 || is_straight_run(map, from, goal_, half, mover_)) return goal_;

    // With no neighbour in a straight line, its own tile's stop has one.
    Vec next = stop_on(here);
    for (const Point tile : around(here, 1)) {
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
