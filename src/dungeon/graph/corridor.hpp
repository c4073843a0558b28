#pragma once

#include "dungeon/graph/layout.hpp"

namespace td::graph {

constexpr int longest_corridor = 30;
/// How far a corridor from `connect`, with its wall, can stand out from the box round its two rooms.
constexpr int corridor_overhang = door_width + 2;

/// What a link asks of its corridor.
struct CorridorRule {
    Range length;
    bool bent = false;

    bool allows(int tiles, int bends) const { return length.contains(tiles) && (!bent || bends > 0); }
    /// By how many tiles it is too long or too short; a missing bend counts as one.
    int excess_of(const Corridor& corridor) const;
};

/// Above longest_corridor, `longest` is all that counts: the corridor will be tightened later.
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
