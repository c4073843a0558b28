#pragma once

#include "view/scenery.hpp"

namespace td {

/// Warm bands from every flame, and cool ones from lit teleporters. Light only ever brightens.
void draw_lights(const Frame& frame, const Scenery& scenery, Percent strength);

} // namespace td
