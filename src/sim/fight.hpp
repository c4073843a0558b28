#pragma once

#include "sim/world.hpp"

namespace td {

/// Bars an uncleared room once the hero is well inside, sends its waves, and opens it when they are dead.
void advance_fight(Sim sim, Hero& hero);

} // namespace td
