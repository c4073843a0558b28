#pragma once

#include "sim/world.hpp"

namespace td {

/// The box of the fight's room or the hero's; in a corridor, as much as the screen shows.
Rect heros_room(const World& world);

/// Anywhere that the hero could stand in its room.
Vec random_spot(World& world);

/// The place nearest to `wanted` that the hero can walk to, so that nothing dropped is lost.
Vec drop_spot(const World& world, Vec wanted);

/// The place in the hero's room nearest to `wanted` where a box of that half size fits, that the hero can
/// walk to, and that is at least `clearance` from the hero. In too small a room, the farthest from the hero.
Vec standing_spot(const World& world, Vec wanted, Point half, Fixed clearance);

} // namespace td
