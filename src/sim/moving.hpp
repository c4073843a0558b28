#pragma once

#include "sim/world.hpp"

namespace td {

/// Walking, rolling, falling, and the ends of a teleport.
void move_hero(Sim sim, Hero& hero, const Input& input);

/// Takes the hero at once as far along a jump as there is ground to stand on, and never through a wall.
void blink(World& world, Hero& hero, Vec jump);

} // namespace td
