#include "sim/doors.hpp"

namespace td {
namespace {

void stamp(World& world, DoorId door) {
    const DoorState& state = world.doors[door];
    world.map.set(world.floor.doors[door].tiles,
                  state.locked || state.barred ? Obstacle::Tall : Obstacle::None);
}

Cue opening_cue(Gate gate) {
    if (gate == Gate::Secret) return Cue::WallBreak;
    return gate == Gate::Locked ? Cue::Unlock : Cue::GateOpen;
}

} // namespace

void hang_doors(World& world) {
    for (const Door& door : world.floor.doors)
        stamp(world, world.doors.add({.locked = door.gate != Gate::Open}));
}

void unlock(World& world, DoorId door) {
    DoorState& state = world.doors[door];
    if (!state.locked) return;
    state.locked = false;
    state.unlocked_at = world.tick;
    stamp(world, door);
    world.announce(opening_cue(world.floor.doors[door].gate), centre_of(world.floor.doors[door].tiles));
}

bool is_crack_at_hand(const World& world, const Door& door) {
    return door.gate == Gate::Secret &&
           (Areas::of(door.room) == world.area || world.areas.at(door.tiles.corner()) == world.area);
}

void set_bars(World& world, RoomId room, bool down) {
    for (const DoorId door : world.floor.doors.ids()) {
        if (world.floor.doors[door].room != room) continue;
        world.doors[door].barred = down;
        world.doors[door].bars_moved_at = world.tick;
        stamp(world, door);
    }
}

} // namespace td
