#include "dungeon/furnish/steps.hpp"

namespace td::furnishing {
namespace {

/// A room gets one piece of cover for this many tiles of open ground.
constexpr int tiles_for_each_cover = 22;
/// Free tiles between two pieces, so that the largest common enemy passes.
constexpr int cover_gap = 2;
constexpr Percent clutter_chance = 60;

void fill_slots_of(Interior& room, Rng& rng) {
    const PropChoice* last_choice = nullptr;
    std::optional<PropId> prop;
    for (const PropSlot& slot : room.shape()->slots) {
        const PropChoice& choice = room.design()->choices[slot.choice];
        if (!choice.together || &choice != last_choice) prop = choice.draw(rng);
        last_choice = &choice;

        // The generator may have put something of its own there.
        const Rect tiles = slot.tiles.moved(room.box().corner());
        if (!prop || !room.is_bare(tiles) || room.is_kept_clear(tiles)) continue;
        if (!choice.gives_way || !room.is_before_a_door(tiles)) room.put(*prop, tiles.corner());
    }
    room.drop_pockets();
}

/// Each piece has ground all round it, so any walk that it blocks can go round.
void stand_cover(Interior& room, const Site& site, Rng& rng) {
    TileSet open = room.spare().shrunk();
    for (int left = open.count() / tiles_for_each_cover; left > 0; --left) {
        const PropId prop = site.spec.cover.draw(rng);
        const std::optional<Point> corner = open.pick(rng);
        if (!corner) return;
        const Rect tiles = Rect::at(*corner, site.catalog.props[prop].size);
        if (!open.contains_all(tiles)) continue;
        room.put(prop, *corner);
        open.remove(tiles.grown(cover_gap));
    }
}

/// Has wall on two sides, and ground on the three tiles that lead round it.
bool is_corner(const Interior& room, const Grid<Terrain>& tiles, Point tile) {
    const auto faces = [&](Point out) {
        return tiles[tile - Point{out.x, 0}] == Terrain::Wall &&
               tiles[tile - Point{0, out.y}] == Terrain::Wall &&
               room.ground().contains_all(around(tile, 0).joined(around(tile + out, 0)));
    };
    return faces({1, 1}) || faces({-1, 1}) || faces({1, -1}) || faces({-1, -1});
}

void leave_clutter(Interior& room, const Site& site, Rng& rng) {
    TileSet(room.spare()).for_each([&](Point tile) {
        if (is_corner(room, site.floor.tiles, tile) && rng.chance(clutter_chance))
            room.put(site.spec.clutter.draw(rng), tile);
    });
}

} // namespace

void fill_slots(Site& site, Rng rng) {
    for (Interior& room : site.rooms) {
        if (room.design()) fill_slots_of(room, rng);
    }
}

void strew_cover(Site& site, Rng rng) {
    for (Interior& room : site.rooms) {
        if (room.design()) continue;
        // A guardian needs an open floor to leap over.
        if (!site.spec.cover.empty() && room.kind() != RoomKind::Boss) stand_cover(room, site, rng);
        if (!site.spec.clutter.empty()) leave_clutter(room, site, rng);
    }
}

} // namespace td::furnishing
