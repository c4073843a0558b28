#pragma once

#include "sim/world.hpp"

namespace td {

/// Advances the world by a sixtieth of a second, and leaves what happened in its events.
void step(World& world, const Catalog& catalog, const Input& input);

} // namespace td
