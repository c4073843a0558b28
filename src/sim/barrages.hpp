#pragma once

#include "sim/world.hpp"

namespace td {

/// `reach` is how far from the body its shots appear.
void begin_attack(Sim sim, AttackId attack, const Cause& cause, Fixed reach = 0);

/// Fires the volleys that are due.
void fire_barrages(Sim sim, const Hero& hero);

} // namespace td
