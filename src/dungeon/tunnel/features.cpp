#include "dungeon/tunnel/features.hpp"

#include "dungeon/tunnel/carve.hpp"

namespace td::tunnel {
namespace {

/// Tiles left free round a shaft or column: enough to roll through, and the cave stays in one piece.
constexpr int lane = 3;

/// A rectangle of at least two by two tiles, and at most `largest`, somewhere in the area.
Rect draw_patch(Rect area, Point largest, Rng& rng) {
    const int width = rng.between(2, std::min(largest.x, area.w));
    const int height = rng.between(2, std::min(largest.y, area.h));
    const int x = rng.between(area.x, area.right() - width);
    const int y = rng.between(area.y, area.bottom() - height);
    return {x, y, width, height};
}

/// Two patches that overlap, so that the shape is seldom a plain rectangle.
void spill(Grid<Terrain>& tiles, Rect area, Point largest, Terrain terrain, Rng& rng) {
    const Rect first = draw_patch(area, largest, rng);
    const Rect second = draw_patch(first.grown(1).clipped(area), largest, rng);
    tiles.fill(first, terrain);
    tiles.fill(second, terrain);
}

/// `inward` is the diagonal step from the corner tile into the cave.
struct Corner {
    Point tile;
    Point inward;

    Point at(int across, int down) const { return tile + Point{inward.x * across, inward.y * down}; }
};

/// Whether unbroken wall runs from the corner for that many tiles each way: no door, and no other part.
bool is_walled(const Grid<Terrain>& tiles, Corner corner, int length) {
    for (int along = 0; along < length; ++along) {
        if (is_inside(tiles[corner.at(along, -1)]) || is_inside(tiles[corner.at(-1, along)])) return false;
    }
    return true;
}

bool borders_on_ground(const Grid<Terrain>& tiles, Point wall) {
    for (const Point near : around(wall, 1)) {
        if (is_inside(tiles.at_or(near, Terrain::Void))) return true;
    }
    return false;
}

/// Leaves a triangle of rock in the corner, and takes away the wall that this buries.
void fill_corner(Grid<Terrain>& tiles, Corner corner, int depth) {
    for (const Point step : Rect{0, 0, depth, depth}) {
        if (step.x + step.y < depth) tiles[corner.at(step.x, step.y)] = Terrain::Wall;
    }
    for (const Point step : Rect{-1, -1, depth + 1, depth + 1}) {
        const Point tile = corner.at(step.x, step.y);
        if (!borders_on_ground(tiles, tile)) tiles[tile] = Terrain::Void;
    }
}

/// Square corners look built rather than hewn.
void round_corners(Grid<Terrain>& tiles, Rect ground, Rng& rng) {
    const int deepest = std::min(ground.w, ground.h) / pitch;
    for (const Point inward : {Point{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        const Point tile{inward.x > 0 ? ground.x : ground.right() - 1,
                         inward.y > 0 ? ground.y : ground.bottom() - 1};
        int depth = rng.between(std::max(deepest - 1, 1), deepest);
        while (depth > 0 && !is_walled(tiles, {tile, inward}, depth + 1)) --depth;
        if (depth > 0) fill_corner(tiles, {tile, inward}, depth);
    }
}

} // namespace

void add_features(Floor& floor, const Mine& mine, const TunnelSettings& settings, Rng& rng) {
    const Point shift = shift_of(mine);
    for (const RoomId room : floor.rooms.ids()) {
        const Chamber& cave = mine.chambers()[room];
        if (cave.authored) continue;
        for (const Rect part : cave.parts) round_corners(floor.tiles, ground_of(part).moved(shift), rng);

        if (std::ranges::count(floor.markers, room, &Marker::room) > 0) continue;
        const Rect body = ground_of(cave.parts.front()).moved(shift);
        if (rng.chance(settings.wax_chance)) spill(floor.tiles, body.grown(-2), {4, 3}, Terrain::Hazard, rng);
        if (rng.chance(settings.shaft_chance)) {
            spill(floor.tiles, body.grown(-lane), {5, 3}, Terrain::Pit, rng);
        } else if (rng.chance(settings.column_chance)) {
            floor.tiles.fill(draw_patch(body.grown(-lane), {3, 2}, rng), Terrain::Wall);
        }
    }
}

} // namespace td::tunnel
