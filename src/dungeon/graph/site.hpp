#pragma once

#include "content/graph_settings.hpp"
#include "dungeon/graph/layout.hpp"
#include "dungeon/graph/plan.hpp"

namespace td::graph {

/// One attempt to lay out a graph: the plan, and how much of it stands.
struct Site {
    const RoomGraph& graph;
    const GraphSettings& settings;
    Plan plan;
    Layout layout;
    Deck deck;

    /// How many of a room's links have no corridor yet.
    int open_links(RoomId room) const { return graph.nodes[room].degree() - layout[room].doors; }
};

/// How hard the placer tries. It begins with what is quick and looks best, and gives way as it fails.
struct Effort {
    /// How strongly a room is pushed away from the others, for what will hang off it.
    int push = 0;
    Percent compactness = 0;
    /// The most cost that chance adds to a position.
    int noise = 0;
    /// Whether to try far positions and the router.
    bool far = false;
    /// Where a fence stands, if the corridor that closes a loop is to be sent the long way round.
    std::optional<Side> fence;
    /// From the room that it is joined to, in tiles.
    int gap = 0;
    int longest_corridor = 0;
};

} // namespace td::graph
