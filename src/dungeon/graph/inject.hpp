#pragma once

#include "dungeon/generate.hpp"
#include "dungeon/graph/room_graph.hpp"
#include "dungeon/observer.hpp"

namespace td::graph {

/// Gives each of the catalog's injection rules its chance to add a room. The pacing stays as it was.
void inject_rooms(RoomGraph& graph, const Catalog& catalog, const FloorRequest& request, Rng& rng,
                  BuildObserver* observer);

} // namespace td::graph
