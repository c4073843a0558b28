#pragma once

#include "core/result.hpp"
#include "core/screen.hpp"
#include "dungeon/dealer.hpp"
#include "dungeon/descent/plan.hpp"

namespace td::descent {

/// Tiles between the walls of two rooms.
constexpr int corridor_length = 2;

/// The tiles of a cell's room.
constexpr Rect box_of(Point cell) {
    const Point pitch = standard_room + Point{corridor_length, corridor_length};
    return Rect::at({cell.x * pitch.x, cell.y * pitch.y}, standard_room);
}

/// Every door lies in the middle of its wall, so the doors of neighbours always line up.
constexpr Rect doorway_of(Rect box, Side side) {
    const Point middle = box.corner() + (box.size() - Point{door_width, door_width}) / 2;
    if (is_north_or_south(side))
        return {middle.x, side == Side::North ? box.y : box.bottom() - 1, door_width, 1};
    return {side == Side::West ? box.x : box.right() - 1, middle.y, 1, door_width};
}

/// The class that a template's sockets give it, if it is an ordinary room of the grid.
std::optional<CellClass> class_of(const RoomTemplate& room, const RoomShape& shape);

/// The cells row by row, then the guardian's room and the exit.
struct Layout {
    struct Place {
        RoomKind kind{};
        Card card;
        Rect box;
    };
    struct Way {
        RoomId from{};
        RoomId to{};
        /// Of `from`, whose door has the gate.
        Side side{};
        Gate gate{};
    };

    IdVector<RoomId, Place> rooms;
    std::vector<Way> ways;
};

/// Gives each cell a template, and hangs the guardian's room and the exit below the path's end.
/// Fails only if the content has no template for one of them.
Result<Layout> lay_out(const Plan& plan, Dealer dealer, Rng& rng);

} // namespace td::descent
