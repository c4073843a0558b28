#pragma once

#include "sim/world.hpp"

namespace td {

/// Notes where the hero now is, treads on switches and keys, and lights teleporters.
void explore(World& world, const Hero& hero);

/// The shut shortcut gate that the hero stands outside of, if any. Its room can be seen from there.
std::optional<DoorId> gate_in_view(const World& world);

bool can_teleport(const World& world, const Hero& hero);

/// Ignored unless the hero can teleport and that teleporter is lit.
void teleport(World& world, Hero& hero, TeleporterId goal);

} // namespace td
