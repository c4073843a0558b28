#pragma once

#include "dungeon/graph/corridor.hpp"
#include "dungeon/graph/work.hpp"

namespace td::graph {

/// A link as a spring, which pulls its two rooms together.
struct Spring {
    /// What its corridor should keep to.
    CorridorRule rule;
    /// Multiplies its strain.
    int stiffness = 1;
};
using Springs = IdVector<LinkId, Spring>;

struct Temper {
    /// The most strain that one move may add.
    int heat = 0;
    /// Whether every tile of corridor strains its spring, and none may come to break its rule. Otherwise
    /// short corridors pull so little that rooms give way to the long ones.
    bool settling = false;
};

/// Tries a room of a finished layout at a few places nearby, with new corridors, and leaves it at the last
/// that did not strain its springs too much. The layout stays sound: nothing overlaps or crosses.
void nudge(const RoomGraph& graph, Layout& layout, RoomId room, const Springs& springs, Temper temper,
           Rng& rng, Work& work);

} // namespace td::graph
