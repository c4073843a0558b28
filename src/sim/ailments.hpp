#pragma once

#include "sim/world.hpp"

namespace td {

void afflict(const Catalog& catalog, Enemy& enemy, effect::Afflict harm);

/// Lets fire and poison bite, fire spread, and all ailments wear off.
void run_ailments(Sim sim);

} // namespace td
