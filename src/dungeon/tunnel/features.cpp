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

} // namespace

void add_features(Floor& floor, const Mine& mine, const TunnelSettings& settings, Rng& rng) {
    const Point shift = shift_of(mine);
    for (const RoomId room : floor.rooms.ids()) {
        const Chamber& cave = mine.chambers()[room];
        if (cave.authored || std::ranges::count(floor.markers, room, &Marker::room) > 0) continue;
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
