#pragma once

#include "sim/world.hpp"

namespace td {

/// False in the air, during mercy, and between places.
bool is_vulnerable(const Hero& hero);

/// Takes half a heart, if the hero is vulnerable.
void hurt_hero(Sim sim, Hero& hero, Vec from, std::optional<EnemyId> culprit);

/// Takes a piece of armour or half a heart, whatever the hero is doing.
void lose_health(Sim sim, Hero& hero, std::optional<EnemyId> culprit);

/// Hurts the hero with the hostile shots and the enemies that touch it.
void suffer_contact(Sim sim, Hero& hero);

/// Only common enemies give way.
void knock(const Catalog& catalog, Enemy& enemy, Vec push);
void wound(Sim sim, Enemy& enemy, int damage, Vec push);

/// Removes the enemies that have no health left.
void bury_the_dead(Sim sim, Hero& hero);

} // namespace td
