#pragma once

#include "sim/world.hpp"

namespace td {

void aim_hero(Sim sim, Hero& hero, const Input& input);

/// Swapping, reloading, charging and firing.
void work_weapon(Sim sim, Hero& hero, const Input& input);

/// How long the weapon in hand takes to reload. It has a magazine.
Ticks reload_ticks(const Catalog& catalog, const Kit& kit);

/// Throws what the hero carries.
void throw_carried(Sim sim, Hero& hero);

/// On a press: clears hostile shots, pushes enemies back, and opens the room's cracked walls.
void light_flare(Sim sim, Hero& hero);

} // namespace td
