#include "dungeon/proof/checks.hpp"

#include <fmt/format.h>

namespace td::proof {
namespace {

Grid<Terrain> with_doors_shut(const Floor& floor) {
    Grid<Terrain> tiles = floor.tiles;
    for (const Door& door : floor.doors) tiles.fill(door.tiles, Terrain::Wall);
    return tiles;
}

} // namespace

Survey::Survey(const Floor& surveyed)
    : floor(surveyed), shut(with_doors_shut(floor)), areas(floor, shut, Terrain::Pit),
      footing(floor, shut, Terrain::Ground), mouths(areas.limit()), first_door(floor.rooms.size()) {
    for (const DoorId door : floor.doors.ids()) {
        mouths[areas[door].outer].push_back(door);
        std::optional<DoorId>& first = first_door[floor.doors[door].room];
        if (!first) first = door;
    }
}

std::string name_of(const Room& room) {
    const std::string node = room.node.empty() ? "" : " '" + room.node + "'";
    return fmt::format("the {} room{} at {}", name_of(room.kind), node, place_of(room.box.corner()));
}

std::string name_of(const Door& door) {
    return fmt::format("the {} door at {}", name_of(door.gate), place_of(door.tiles.corner()));
}

std::string name_of(const Marker& marker) {
    return fmt::format("the {} at {}", kind_of(marker), place_of(marker.tile));
}

std::string place_of(Point tile) {
    return fmt::format("({}, {})", tile.x, tile.y);
}

} // namespace td::proof
