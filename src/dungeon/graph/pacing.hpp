#pragma once

#include "dungeon/graph/room_graph.hpp"

namespace td {

/// The first pacing rule that a graph floor breaks, with the rooms at fault. Reads only rooms and links.
std::optional<std::string> check_pacing(const Floor& floor);

namespace graph {

/// The longest corridor through which a shortcut's chest is still seen from the gate.
constexpr int longest_shortcut = 4;

/// The same rules before there are corridors to measure.
std::optional<std::string> check_pacing(const RoomGraph& graph);

} // namespace graph
} // namespace td
