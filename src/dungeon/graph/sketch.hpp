#pragma once

#include "dungeon/graph/layout.hpp"
#include "dungeon/observer.hpp"

namespace td::graph {

/// The graph alone, from left to right by distance from its first room. Injected rooms stand out.
Sketch sketch_of(const RoomGraph& graph);

/// What stands of a layout, with the graph over it. The `marked` rooms are in that state.
Sketch sketch_of(const RoomGraph& graph, const Layout& layout, std::span<const RoomId> marked = {},
                 Sketch::State state = Sketch::State::Placed);

Sketch sketch_of(const Floor& floor);

} // namespace td::graph
