#pragma once

#include "sim/world.hpp"

namespace td {

/// The pixels of the floor that the camera comes to rest on. It is a rule, because no enemy attacks from
/// outside it.
Rect framing(const World& world, const Hero& hero);

} // namespace td
