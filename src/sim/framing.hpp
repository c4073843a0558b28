#pragma once

#include "sim/world.hpp"

namespace td {

/// The pixels of the floor that the camera comes to rest on, with the hero at that place in its area.
/// It is a rule, because no enemy attacks from outside it.
Rect framing(const World& world, Vec hero);

} // namespace td
