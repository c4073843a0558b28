#pragma once

#include "dungeon/floor.hpp"

namespace td {

struct FloorSpec;

/// Adds props and markers to a laid-out floor, and keeps those that its generator placed. What finds no place
/// is left out, for the proof to miss. Everything is drawn from `build_seed`, except the boss.
void furnish(Floor& floor, const Catalog& catalog, const FloorSpec& spec, Seed build_seed);

} // namespace td
