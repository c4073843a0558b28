#pragma once

#include "content/catalog.hpp"
#include "dungeon/floor.hpp"

namespace td {

/// Draws what lies in each slot of each room: chance tiles, and obstacle groups as drawn or mirrored.
void add_obstacles(Floor& floor, const Catalog& catalog, Rng& rng);

} // namespace td
