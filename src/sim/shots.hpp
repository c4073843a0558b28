#pragma once

#include "sim/world.hpp"

namespace td {

/// Steers and moves every shot, against walls, props and enemies.
void fly_shots(Sim sim, Hero& hero);

/// Ends a shot without its effects.
void fade(World& world, Shot& shot);

/// Removes hostile shots and the volleys still to come, without their effects.
void clear_hostile_shots(World& world);

/// Ends the companions, mines and turrets that would outstay a fight.
void dismiss_lingering_shots(World& world);

void remove_spent_shots(World& world);

} // namespace td
