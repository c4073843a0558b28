#pragma once

#include "dungeon/graph/room_graph.hpp"
#include "dungeon/proof.hpp"

namespace td {

/// Why no seed could lay out a flow on that floor, naming the rooms involved; nothing if it is sound.
/// Every variant is checked, with its chains at their shortest and at their longest.
Fault check_flow(const Catalog& catalog, const Flow& flow, int floor_number);

namespace graph {

/// The parts of that check: whether any variant can pass the limit, and whether one expansion is sound.
Fault check_size(const Flow& flow);
Fault check_graph(const RoomGraph& graph, const Catalog& catalog, int floor_number);

} // namespace graph

} // namespace td
