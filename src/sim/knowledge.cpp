#include "sim/knowledge.hpp"

namespace td {

IdVector<AreaId, bool> known_areas(const World& world) {
    IdVector<AreaId, bool> known = world.seen;
    if (world.revealed) return IdVector<AreaId, bool>(known.size(), true);
    const auto for_each_plain_door = [&](auto visit) {
        for (const DoorId id : world.floor.doors.ids()) {
            const Door& door = world.floor.doors[id];
            if (door.gate == Gate::Secret && world.doors[id].locked) continue;
            visit(Areas::of(door.room), *world.areas.at(door.tiles.corner()));
        }
    };
    for_each_plain_door(
        [&](AreaId room, AreaId passage) { known[passage] = known[passage] || world.seen[room]; });
    for_each_plain_door([&](AreaId room, AreaId passage) { known[room] = known[room] || known[passage]; });
    return known;
}

} // namespace td
