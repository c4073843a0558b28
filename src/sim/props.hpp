#pragma once

#include "sim/world.hpp"

namespace td {

void place_prop(Sim sim, const PropSpot& spot);

/// The prop that stands in the way on a tile.
std::optional<PropIndex> prop_on(const World& world, Point tile);

/// Does nothing to a prop that cannot break.
void damage_prop(Sim sim, PropIndex index, int damage);

/// Damages it, and sets it alight if the shot is one that burns.
void strike_prop(Sim sim, PropIndex index, const Shot& shot);
void blast_props(Sim sim, Vec at, const effect::Blast& blast);
void ignite_props(Sim sim, Vec at, Fixed radius);

/// Lets burning props light what is beside them, and fall.
void burn_props(Sim sim);

/// Takes a prop off the map, and lets out what it held.
void remove_prop(Sim sim, PropIndex index);

/// The side that a prop would fall to if pushed from there.
std::optional<Side> flip_side(const Catalog& catalog, const Prop& prop, Vec from);

/// Turns a prop into cover that stops hostile shots and lets the hero's pass.
void flip_prop(World& world, PropIndex index, Side side);

} // namespace td
