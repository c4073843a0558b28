#pragma once

#include "sim/world.hpp"

namespace td {

/// A chain of effects that start effects ends at this depth, so no set of items can run for ever.
constexpr int max_effect_depth = 4;

Cause cause_of(const Hero& hero);

/// Lists effects to happen at the next resolve_effects.
void queue(World& world, const Effects& effects, Cause cause);

/// Lets one item, or all that the hero holds, answer something that happened.
void trigger_item(Sim sim, ItemId item, Trigger trigger, const Cause& cause);
void trigger_items(Sim sim, const Hero& hero, Trigger trigger, const Cause& cause);

/// Carries out the queued effects, and those that they lead to.
void resolve_effects(Sim sim, Hero& hero);

} // namespace td
