#pragma once

#include "dungeon/graph/site.hpp"

namespace td::graph {

/// Whether the loop that a chunk has just closed cuts off from the outside a room that has links to come.
/// That happens when it went round the wrong way, or when such a room's free sockets all face inward.
bool shuts_in_open_links(const Site& site, const Chunk& chunk);

} // namespace td::graph
