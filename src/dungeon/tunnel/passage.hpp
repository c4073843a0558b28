#pragma once

#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Where a tunnel crosses a room's edge.
struct Crossing {
    RoomId room{};
    /// The way out of the room, and the tunnel's cell there.
    Side side{};
    Point cell;
    /// In tiles.
    Rect door;
};

/// Tunnels that have run into each other, and the rooms that they join.
struct Passage {
    std::vector<Point> cells;
    std::vector<Crossing> crossings;
    /// The earliest of its rooms' sectors.
    int sector = 0;

    bool touches(RoomId room) const { return std::ranges::count(crossings, room, &Crossing::room) > 0; }
};

std::vector<Passage> passages_of(const Mine& mine);

/// The tiles that one walks from one door of a passage to another.
int length_between(const Mine& mine, const Passage& passage, const Crossing& from, const Crossing& to);

} // namespace td::tunnel
