#pragma once

#include "sim/world.hpp"

namespace td {

/// The place nearest to `wanted` that the hero can walk to, so that nothing dropped is lost.
Vec drop_spot(const World& world, Vec wanted);

/// The place in the hero's room nearest to `wanted` where a box of that half size fits, that the hero can
/// walk to, and that is at least `clearance` from the hero. In too small a room, the farthest from the hero.
Vec standing_spot(const World& world, Vec wanted, Point half, Fixed clearance);

} // namespace td
