#pragma once

#include "sim/world.hpp"

namespace td {

void aim_hero(Sim sim, Hero& hero, const Input& input);

/// Swapping, reloading, charging and firing.
void work_weapon(Sim sim, Hero& hero, const Input& input);

/// Of the weapon in hand; 0 if it has none.
int magazine_size(const Catalog& catalog, const Hero& hero);
/// How long the weapon in hand takes to reload. It has a magazine.
Ticks reload_ticks(const Catalog& catalog, const Hero& hero);
/// What a pull of the trigger would fire now, short of a full charge.
AttackId next_attack(const Catalog& catalog, const Hero& hero);
/// Whether the weapon in hand has nothing left to fire, even after a reload.
bool is_spent(const Catalog& catalog, const Kit& kit);

/// Throws what the hero carries.
void throw_carried(Sim sim, Hero& hero);

/// On a press: clears hostile shots, pushes enemies back, and opens the room's cracked walls.
void light_flare(Sim sim, Hero& hero);

} // namespace td
