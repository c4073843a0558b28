#pragma once

#include "dungeon/masonry.hpp"
#include "dungeon/tunnel/lattice.hpp"

namespace td::tunnel {

/// Where a tunnel may join an authored room.
struct Mouth {
    /// One of the room's cells, and the side of it that may be opened.
    Point cell;
    Side side{};
    /// In tiles, on a socket. It may lie a little way in from the cell's own wall.
    Rect door;
};

/// A room of the mine, measured in cells: a cave, or an authored room.
struct Chamber {
    struct Authored {
        Card card;
        /// The template's top left tile.
        Point corner;
        /// At most one a socket.
        std::vector<Mouth> mouths;
    };

    RoomKind kind{};
    int sector = 0;
    Rect box;
    /// The room is their union. The first is the largest.
    std::vector<Rect> parts;
    /// The top left of two by two cells that lie in every part. Tunnels start and end here.
    Point heart;
    std::optional<Authored> authored;

    void move_by(Point cells);
    /// In tiles, walls included.
    Rect tile_box() const;
    /// The door that a tunnel makes by leaving on that side of one of the room's cells. A cave can be left
    /// anywhere, and an authored room only at a mouth.
    std::optional<Rect> door_at(Point cell, Side side) const;
};

/// A fight room of one to four rectangles.
Chamber draw_cave(Rng& rng);

/// Sets a template on the lattice so that as many of its sockets as possible line up with a cell.
Chamber fit_to_lattice(RoomKind kind, const Card& card);

} // namespace td::tunnel
