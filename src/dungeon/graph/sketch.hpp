#pragma once

#include "dungeon/graph/layout.hpp"
#include "dungeon/observer.hpp"

namespace td::graph {

/// The flow as it is written: every branch, and each chain as one room.
Sketch sketch_of(const Flow& flow);

/// The graph alone, from left to right by distance from the entrance. The `marked` room is just placed.
Sketch sketch_of(const RoomGraph& graph, std::optional<RoomId> marked = std::nullopt);

/// What stands of a layout, with the graph over it. The `marked` rooms are in that state.
Sketch sketch_of(const RoomGraph& graph, const Layout& layout, std::span<const RoomId> marked = {},
                 Sketch::State state = Sketch::State::Placed);

Sketch sketch_of(const Floor& floor);

} // namespace td::graph
