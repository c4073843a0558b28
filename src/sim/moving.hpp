#pragma once

#include "sim/world.hpp"

namespace td {

/// What the ground under the hero does to a walk.
struct Grip {
    Fixed speed;
    Ticks to_full_speed;
    Vec current;
};

Grip grip_of(const World& world, const Catalog& catalog, const Hero& hero);

/// Walking, rolling, falling, and the ends of a teleport.
void move_hero(Sim sim, Hero& hero, const Input& input);

/// Takes the hero at once as far along a jump as there is ground to stand on, and never through a wall.
void blink(World& world, Hero& hero, Vec jump);

} // namespace td
