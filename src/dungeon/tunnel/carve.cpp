#include "dungeon/tunnel/carve.hpp"

#include "dungeon/tunnel/passage.hpp"

namespace td::tunnel {
namespace {

void carve_room(Floor& floor, const Chamber& chamber, Point shift) {
    if (chamber.authored) {
        add_room(floor, chamber.kind, chamber.authored->card, chamber.authored->corner + shift);
        return;
    }
    for (const Rect part : chamber.parts) dig(floor.tiles, ground_of(part).moved(shift));
    floor.rooms.add({.kind = chamber.kind, .box = chamber.tile_box().moved(shift)});
}

void carve_passage(Floor& floor, const Mine& mine, const Passage& passage, Point shift) {
    for (const Point cell : passage.cells) {
        for (const Side side : all_sides) {
            if (mine.is_open(cell, side))
                dig(floor.tiles, ground_of(cell).joined(wall_of(cell, side)).moved(shift));
        }
    }
    for (const Crossing& crossing : passage.crossings)
        dig(floor.tiles, ground_of(crossing.cell).joined(crossing.door).moved(shift));
}

Door door_of(const Mine& mine, const Passage& passage, const Crossing& crossing, Point shift) {
    Door door{.room = crossing.room, .tiles = crossing.door.moved(shift), .side = crossing.side};
    const int sector = mine.chambers()[crossing.room].sector;
    if (sector > passage.sector) {
        door.gate = Gate::Sector;
        door.sector = static_cast<std::uint8_t>(sector - 1);
    }
    return door;
}

/// Of two ways between the same rooms through the same gate, the shorter is listed.
void add_link(Floor& floor, const Link& link) {
    const auto known = std::ranges::find_if(floor.links, [&](const Link& other) {
        return other.from == link.from && other.to == link.to && other.gate == link.gate;
    });
    if (known == floor.links.end()) {
        floor.links.add(link);
    } else {
        known->length = std::min(known->length, link.length);
    }
}

void add_doors_and_links(Floor& floor, const Mine& mine, const Passage& passage, Point shift) {
    const auto door = [&](const Crossing& crossing) { return door_of(mine, passage, crossing, shift); };
    for (const Crossing& from : passage.crossings) {
        floor.doors.add(door(from));
        for (const Crossing& to : passage.crossings) {
            if (from.room >= to.room) continue;
            add_link(floor, {from.room, to.room, std::max(door(from).gate, door(to).gate), LinkOrigin::Tunnel,
                             length_between(mine, passage, from, to)});
        }
    }
}

} // namespace

Floor carve(const Mine& mine) {
    const Point shift = shift_of(mine);
    Floor floor{.generator = Generator::Tunnel,
                .tiles = Grid<Terrain>(ground_of(mine.bounds()).grown(1).size(), Terrain::Void)};
    for (const Chamber& chamber : mine.chambers()) carve_room(floor, chamber, shift);
    for (const Passage& passage : passages_of(mine)) {
        carve_passage(floor, mine, passage, shift);
        add_doors_and_links(floor, mine, passage, shift);
    }
    return floor;
}

} // namespace td::tunnel
