#pragma once

// The pictures of a run's end.

#include "view/painter.hpp"

namespace td {

/// The furnace's hall, with the foot of the picture at `bottom`. Returns where the furnace stands.
Point draw_furnace_hall(Painter& painter, int bottom, bool lit, Ticks clock);
/// The hero dances before the fire, with the other heroes.
void draw_triumph(Painter& painter, const HeroKind& hero, Rect area, Ticks clock);
/// The hero's remains among those of all who came before, with what put it out.
void draw_wake(Painter& painter, const HeroKind& hero, std::optional<EnemyId> killer, Rect area, Ticks clock);

/// Where a figure that hops for joy is, above the ground.
Point hop_at(Ticks clock);

} // namespace td
