#pragma once

#include "dungeon/graph/room_graph.hpp"

namespace td::graph {

/// The five or six rooms between which ways must cross, however they are laid. None if the graph is planar.
std::vector<RoomId> crossing_rooms(const RoomGraph& graph);

} // namespace td::graph
