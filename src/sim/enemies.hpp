#pragma once

#include "sim/world.hpp"

namespace td {

/// Steps each enemy through its state table, and moves it.
void run_enemies(Sim sim, const Hero& hero);

} // namespace td
