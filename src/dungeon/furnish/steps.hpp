#pragma once

// The steps of furnishing. Each takes a random stream of its own, so a change to one leaves the others'
// draws as they were.

#include "dungeon/furnish/site.hpp"

namespace td::furnishing {

/// Props, where the templates have slots for them.
void fill_slots(Site& site, Rng rng);

/// Props for the rooms that have no template. They never cut any ground off.
void strew_cover(Site& site, Rng rng);

/// Chests, and wares both free and for sale.
void place_prizes(Site& site, Rng rng);

/// In the entrance, hubs, shops and dead-end treasure rooms, and wherever else one is needed.
void place_teleporters(Site& site);

/// The enemies of every fight but the boss's.
void raise_waves(Site& site, Rng rng);

} // namespace td::furnishing
