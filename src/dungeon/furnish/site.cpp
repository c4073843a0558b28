#include "dungeon/furnish/site.hpp"

namespace td::furnishing {
namespace {

/// Each room is counted through as few kinds of gate as will reach it.
Distances depths_as_first_met(const LinkMap& links) {
    using enum LinkMap::Passing;
    Distances depth = links.depths(MainWays);
    for (const LinkMap::Passing passing : {AllButShortcuts, Everything}) {
        const Distances through_gates = links.depths(passing);
        for (const RoomId room : depth.ids()) {
            if (depth[room] == unreached) depth[room] = through_gates[room];
        }
    }
    return depth;
}

} // namespace

Site::Site(Floor& laid_out, const Catalog& content, const FloorSpec& settings)
    : floor(laid_out), catalog(content), spec(settings), links(floor), depth(depths_as_first_met(links)) {
    IdVector<RoomId, std::vector<Door>> doors(floor.rooms.size());
    for (const Door& door : floor.doors) doors[door.room].push_back(door);

    constexpr std::size_t usual_props_in_a_room = 32;
    floor.props.reserve(usual_props_in_a_room * floor.rooms.size());
    rooms.reserve(floor.rooms.size());
    for (const RoomId id : floor.rooms.ids()) {
        by_depth.push_back(rooms.add(Interior(floor, catalog, id, std::move(doors[id]))));
    }
    std::ranges::sort(by_depth, {}, [&](RoomId id) { return std::pair(depth[id], id); });
    for (const Marker& marker : floor.markers) rooms[marker.room].keep_clear(marker.tile, 1);
}

} // namespace td::furnishing
