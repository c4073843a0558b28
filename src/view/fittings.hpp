#pragma once

#include "view/frame.hpp"

namespace td {

/// Rugs, water, ice and the plates of traps.
void draw_flat_props(const Frame& frame);
/// What else lies flat, under everyone: teleporters, switches, the stairs and gates.
void draw_fittings(const Frame& frame);

/// What hangs over everyone, and so hides whoever walks through a door.
void draw_arches(const Frame& frame);

/// Where a prop's sprite is anchored: the middle of its footprint's bottom edge.
Point foot_of(const Frame& frame, const Prop& prop);

/// A prop as it stands, or as it warns that it is about to act.
Sprite sprite_of(const Frame& frame, const Prop& prop);

} // namespace td
