#pragma once

#include "content/graph_settings.hpp"
#include "core/result.hpp"
#include "dungeon/graph/layout.hpp"
#include "dungeon/observer.hpp"

namespace td::graph {

/// What to do about a graph that will not fit with corridors of the usual lengths.
enum class Persistence : std::uint8_t {
    /// Fail soon, since another seed will bring another graph.
    GiveUp,
    /// Lay it out with longer corridors and tighten them, since this graph is the one that is wanted. Those
    /// that will not tighten stay too long.
    Insist,
};

/// Finds a template and a position for each room of a connected planar graph, and a corridor for each link.
/// A Failure names the loop that would not close, or the room that found no place.
Result<Layout> place(const Catalog& catalog, const RoomGraph& graph, const GraphSettings& settings,
                     int floor_number, Persistence persistence, Rng& rng, BuildObserver* observer);

} // namespace td::graph
