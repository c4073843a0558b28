#pragma once

// A mine is dug in cells. A cell is a square of ground as wide as a door, with a line of wall to its north
// and west. So every tunnel is two tiles wide, tunnels side by side keep a wall between them, a door is the
// wall between two cells, and a search has a ninth as many places to visit as there are tiles.

#include "content/kinds.hpp"
#include "core/geometry.hpp"

namespace td::tunnel {

/// Tiles from one cell to the next.
constexpr int pitch = door_width + 1;

/// The tiles of a block of cells, with the walls between them dug out.
constexpr Rect ground_of(Rect cells) {
    return Rect::between(cells.corner() * pitch + Point{1, 1}, (cells.corner() + cells.size()) * pitch);
}

constexpr Rect ground_of(Point cell) {
    return ground_of(Rect::at(cell, {1, 1}));
}

/// The two tiles of wall on that side of a cell.
constexpr Rect wall_of(Point cell, Side side) {
    return ground_of(cell).moved(step_to(side)).clipped(ground_of(cell).moved(step_to(side) * door_width));
}

} // namespace td::tunnel
