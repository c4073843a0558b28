#pragma once

#include "dungeon/graph/layout.hpp"

namespace td::graph {

/// Turns a finished layout into tiles, rooms, links and doors. Link n has the doors 2n and 2n + 1, in the
/// rooms `from` and `to`.
Floor carve(const RoomGraph& graph, const Layout& layout);

} // namespace td::graph
