#pragma once

#include "sim/world.hpp"

namespace td {

Cause cause_of(const Hero& hero);

/// Lists effects to happen at the next resolve_effects.
void queue(World& world, const Effects& effects, Cause cause);

/// Carries out the queued effects, and those that they lead to.
void resolve_effects(Sim sim, Hero& hero);

} // namespace td
