#pragma once

#include "view/frame.hpp"

namespace td {

/// Calls `draw` with each speck of a drift that is in or near an area at that tick, and its position. Specks
/// are not stored: each follows from its place and the time, so they stay put as the camera moves.
void for_each_speck(const Drift& drift, Rect area, Ticks tick,
                    const std::function<void(Sprite, Point)>& draw);

/// Those of the floor's drifts that lie on the ground, or the rest.
void draw_drifts(const Frame& frame, bool lying);

} // namespace td
