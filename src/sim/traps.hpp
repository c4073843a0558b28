#pragma once

#include "sim/world.hpp"

namespace td {

/// Ticks until a trap acts, while it shows its warning.
std::optional<Ticks> trap_countdown(const World& world, const Prop& prop, const PropKind::Trap& trap);

/// Lets the traps in the fight's room act.
void spring_traps(Sim sim);

} // namespace td
