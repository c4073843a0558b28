#pragma once

#include "sim/world.hpp"

namespace td {

/// Gives each door of a new world its state: shut if it has a gate.
void hang_doors(World& world);

/// Opens a door's own gate for good.
void unlock(World& world, DoorId door);

/// Whether it is a cracked wall of the room or passage that the hero is in.
bool is_crack_at_hand(const World& world, const Door& door);

void set_bars(World& world, RoomId room, bool down);

} // namespace td
