#pragma once

#include "dungeon/graph/layout.hpp"
#include "dungeon/graph/work.hpp"
#include "dungeon/observer.hpp"

namespace td::graph {

/// Shakes a finished layout whose corridors are too long, so that they draw its rooms together: a simple
/// annealing. Returns the tiles by which corridors still break their rules.
int tighten(const RoomGraph& graph, Layout& layout, Rng& rng, Work& work, BuildObserver* observer);

} // namespace td::graph
