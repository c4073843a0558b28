#pragma once

#include "view/draw_list.hpp"
#include "view/frame.hpp"

namespace td {

/// The hero, with what it holds.
void add_hero(DrawList& list, const Frame& frame);
void add_enemies(DrawList& list, const Frame& frame);
/// Props, chests, keys and pickups.
void add_things(DrawList& list, const Frame& frame);

/// Marks on the floor that show where an enemy will appear, land or charge.
void draw_omens(const Frame& frame);

/// Where the weapon in the hero's hand ends, on the ground.
Vec muzzle_of(const Catalog& catalog, const Hero& hero);

} // namespace td
