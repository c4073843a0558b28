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

/// A patch of ground that is about to be dangerous. It fills as the time runs out.
void draw_mark(const Frame& frame, Vec centre, Point size, Ticks done, Ticks length);
/// Where hostile shots will come down or go off.
void draw_shot_omens(const Frame& frame);

/// Pools lie under the figures. Hostile shots go over everything, even light.
enum class ShotLayer : std::uint8_t { Ground, Friendly, Hostile };
void draw_shots(const Frame& frame, ShotLayer layer);

} // namespace td
