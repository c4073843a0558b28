#include "dungeon/tunnel/steps.hpp"

#include "dungeon/tunnel/carve.hpp"

#include <fmt/format.h>

namespace td::tunnel {
namespace {

/// A cave is shown as its rectangles, so that its shape can be seen.
template <class StateOf>
void add_boxes(Sketch& sketch, const Mine& mine, Point shift, StateOf state_of) {
    for (const RoomId room : mine.chambers().ids()) {
        const Chamber& chamber = mine.chambers()[room];
        for (const Rect part : chamber.parts) {
            const Rect area = chamber.authored ? chamber.tile_box() : ground_of(part).grown(1);
            sketch.boxes.push_back({area.moved(shift), chamber.kind, state_of(room)});
        }
    }
}

void highlight(Sketch& sketch, Rect tiles) {
    for (const Point tile : tiles) sketch.highlights.push_back(tile);
}

Sketch sketch_mine(const Mine& mine, std::initializer_list<RoomId> marked, Sketch::State state,
                   std::span<const Point> highlighted) {
    Sketch sketch;
    add_boxes(sketch, mine, {}, [&](RoomId room) {
        return std::ranges::count(marked, room) > 0 ? state : Sketch::State::Placed;
    });
    for (const Point cell : mine.tunnels()) {
        for (const Side side : all_sides) {
            if (mine.is_open(cell, side))
                sketch.corridors.push_back(ground_of(cell).joined(wall_of(cell, side)));
        }
    }
    for (const Point cell : highlighted) highlight(sketch, ground_of(cell));
    return sketch;
}

std::string noun_for(const Chamber& chamber) {
    return chamber.authored ? fmt::format("the {} room", name_of(chamber.kind)) : "a cave";
}

} // namespace

BuildStep room_placed(const Mine& mine) {
    const Chamber& chamber = mine.chambers()[mine.last_room()];
    return {fmt::format("Place {} in sector {}", noun_for(chamber), chamber.sector + 1),
            sketch_mine(mine, {mine.last_room()}, Sketch::State::JustPlaced, {})};
}

BuildStep region_searched(const Mine& mine, RoomId from, RoomId goal, const Search& search) {
    const bool found = !search.path.empty();
    return {fmt::format("A* searches {} cells {} {}", search.visited.size(),
                        found ? "for a way to" : "and cannot reach", noun_for(mine.chambers()[goal])),
            sketch_mine(mine, {from, goal}, found ? Sketch::State::JustPlaced : Sketch::State::Rejected,
                        search.visited)};
}

BuildStep tunnel_dug(const Mine& mine, const Search& search) {
    return {fmt::format("Dig the cheapest way, at a cost of {}", search.cost),
            sketch_mine(mine, {}, Sketch::State::Placed, search.path)};
}

BuildStep sector_locked(const Mine& mine, const Floor& floor, int sector) {
    BuildStep step{fmt::format("Sector {} holds the guardian", sector + 1), {.tiles = floor.tiles}};
    add_boxes(step.sketch, mine, shift_of(mine), [&](RoomId room) {
        return mine.chambers()[room].sector == sector ? Sketch::State::JustPlaced : Sketch::State::Placed;
    });
    for (const Marker& marker : floor.markers) {
        const auto* key = std::get_if<mark::Key>(&marker.what);
        if (!key || key->sector != sector) continue;
        step.caption = fmt::format("Sector {} holds the key to {} lock{}", sector + 1, key->opens.size(),
                                   key->opens.size() == 1 ? "" : "s");
        highlight(step.sketch, around(marker.tile, 1));
        for (const DoorId door : key->opens) highlight(step.sketch, floor.doors[door].tiles);
    }
    return step;
}

} // namespace td::tunnel
