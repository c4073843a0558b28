#pragma once

#include "content/kinds.hpp"
#include "dungeon/descent/classes.hpp"

namespace td::descent {

/// A way from a cell to its neighbour. The gate is on the cell's side.
struct Joint {
    Point cell;
    Side side{};
    Gate gate{};
};

/// The grid before it has templates or tiles.
struct Plan {
    Path path;
    Classes classes;
    /// An ordinary cell is a fight, until its template makes it a quiet room.
    Grid<RoomKind> kinds{shaft.size(), RoomKind::Fight};

    bool is_on_path(Point cell) const { return std::ranges::count(path, cell) > 0; }
};

/// Every cell that cannot be walked to becomes a closed, secret room.
void close_off(Plan& plan);

/// The entrance, the shop and two treasure rooms. These three take cells off the path while there are any.
void choose_special_rooms(Plan& plan, Rng& rng);

/// A door wherever two openings meet, and a cracked wall into each closed cell from the path's side.
std::vector<Joint> joints_of(const Plan& plan);

} // namespace td::descent
