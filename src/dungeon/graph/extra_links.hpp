#pragma once

#include "dungeon/graph/layout.hpp"
#include "dungeon/observer.hpp"

namespace td::graph {

/// Joins rooms that ended up face to face, each pair by that chance, unless a gate, the boss or the pacing
/// would be bypassed. The graph keeps to the pacing rules, before and after.
void link_neighbours(RoomGraph& graph, Layout& layout, Percent chance, Rng& rng, BuildObserver* observer);

} // namespace td::graph
