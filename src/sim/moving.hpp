#pragma once

#include "sim/world.hpp"

namespace td {

/// Walking, rolling, falling, and the ends of a teleport.
void move_hero(Sim sim, Hero& hero, const Input& input);

} // namespace td
