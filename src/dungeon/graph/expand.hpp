#pragma once

#include "dungeon/graph/room_graph.hpp"

namespace td::graph {

using ChainLengths = IdVector<FlowRoomId, int>;

/// The graph of one variant of a flow, from 0 to flow.variants() - 1, with chains of those lengths.
/// Links to rooms that are left out are pruned here, so no corridor is ever dug toward nothing.
RoomGraph expand(const Flow& flow, int variant, const ChainLengths& lengths);

/// Draws the variant and the lengths evenly.
RoomGraph expand(const Flow& flow, Rng& rng);

/// Whether a variant keeps what belongs to that branch, or to none.
bool keeps(const Flow& flow, int variant, std::optional<Branch> branch);

} // namespace td::graph
