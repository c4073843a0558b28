#pragma once

#include "sim/world.hpp"

namespace td {

/// Fires the volleys that are due, and drops the attacks that are over or whose owner is dead.
void fire_barrages(Sim sim, const Hero& hero);

} // namespace td
