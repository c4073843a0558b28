#pragma once

#include "content/ids.hpp"
#include "content/kinds.hpp"
#include "core/grid.hpp"

#include <string>
#include <vector>

namespace td {

/// A stretch of a template's outer wall that can take one door, anywhere along it.
struct Socket {
    Side side;
    /// On the edge of the template's box. A fixed socket is exactly one door wide.
    Rect wall;
};

/// A room as drawn, or mirrored.
struct RoomShape {
    /// Walls included, sockets shut. An L-shaped room has void in a corner of its box.
    Grid<Terrain> tiles;
    std::vector<Socket> sockets;
};

struct RoomTemplate {
    std::vector<RoomKind> kinds;
    std::vector<std::string> tags;
    /// The numbers of the floors that may draw it; empty for all.
    std::vector<int> floors;
    int weight = 0;
    /// As drawn, then mirrored if it may be.
    std::vector<RoomShape> shapes;
};

inline RoomTemplate read_room_template(const Toml& /*source*/, const Catalog& /*catalog*/) {
    return {};
}

} // namespace td
