#pragma once

#include "sim/world.hpp"

namespace td {

/// One tick of a fight: shoots at the nearest foe from a good distance, and dodges.
Input fight(const World& world, const Catalog& catalog);

} // namespace td
