#pragma once

#include "dungeon/graph/room_graph.hpp"
#include "dungeon/proof.hpp"

namespace td {

/// The first pacing rule that a graph floor breaks, with the rooms at fault. Reads only rooms and links.
Fault check_pacing(const Floor& floor);

namespace graph {

/// The longest corridor through which a shortcut's chest is still seen from the gate.
constexpr int longest_shortcut = 4;

/// The same rules before there are corridors to measure.
Fault check_pacing(const RoomGraph& graph);

/// A flow may keep to the rules with only some of its lengths and branches, so it gets many draws.
Result<RoomGraph> expand_with_pacing(const Flow& flow, Rng& rng);

} // namespace graph
} // namespace td
