#pragma once

#include "dungeon/graph/blocks.hpp"

namespace td::graph {

/// The rooms round one region of a drawing, in order.
using Face = std::vector<RoomId>;

/// The faces, the outer one among them, of a random drawing without crossings of a planar block with loops.
std::vector<Face> draw_faces(const RoomGraph& graph, const Block& block, Rng& rng);

} // namespace td::graph
