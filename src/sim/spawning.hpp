#pragma once

#include "sim/world.hpp"

namespace td {

/// Brings in one wave of the fight's room, away from the hero. Later waves are marked on the floor first.
void spawn_wave(Sim sim, const Fight& fight);

/// Throws enemies out from a place, to land at a safe distance from the hero. Only in a fight.
void summon(Sim sim, const effect::Summon& summons, Vec from);

/// Ends an enemy's mark or flight. If the hero has come too near meanwhile, it goes elsewhere instead.
void arrive(Sim sim, Enemy& enemy);

} // namespace td
