#pragma once

#include "dungeon/graph/layout.hpp"

namespace td::graph {

constexpr int longest_corridor = 30;

/// What a link asks of its corridor.
struct CorridorRule {
    Range length;
    bool bent = false;

    bool allows(int tiles, int bends) const { return length.contains(tiles) && (!bent || bends > 0); }
};

/// Above longest_corridor, `longest` is a last resort, and a corridor's type counts no more.
CorridorRule rule_for(const Edge& edge, int longest);

/// A room that stands, or one that is being tried out.
struct Terminal {
    RoomId room;
    const Spot& spot;
    /// Where the corridor may not begin or end.
    Sockets barred;
};

/// How bad a corridor looks. A step from a standard room to the next is 100 of the placer's cost.
constexpr int corridor_cost(int length, int bends) {
    return (4 * length) + (25 * bends);
}

/// The cheapest straight, L, Z or U corridor between any two free sockets of the rooms.
std::optional<Corridor> connect(Terminal from, Terminal to, CorridorRule rule, const Obstacles& obstacles);

} // namespace td::graph
