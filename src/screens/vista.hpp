#pragma once

#include "view/painter.hpp"

namespace td {

/// The title's scene: the hero on a ledge above the buried city, with moths drawn to its flame.
void draw_vista(Painter& painter, const HeroKind& hero, Ticks clock);

} // namespace td
