#pragma once

#include "core/conditional.hpp"
#include "dungeon/descent/path.hpp"

namespace td::descent {

/// A opens left and right; B also down; C also up; D all four.
enum class CellClass : std::uint8_t { A, B, C, D, Closed };
constexpr auto names_of(CellClass /*tag*/) {
    return name_list("A", "B", "C", "D", "closed");
}

constexpr bool opens(CellClass cell, Side side) {
    if (side == Side::South) return cell == CellClass::B || cell == CellClass::D;
    if (side == Side::North) return cell == CellClass::C || cell == CellClass::D;
    return cell != CellClass::Closed;
}

/// What the path asks of a cell.
enum class Need : std::uint8_t { Nothing, Across, WayDown, WayUp, UpAndDown };

using ClassOdds = Conditional<CellClass, Need>;
using Classes = Grid<CellClass>;

/// For each need, the settings' weights among the classes that meet it.
ClassOdds class_odds(const DescentSettings& settings);

Grid<Need> needs_of(const Path& path);

Classes draw_classes(const Grid<Need>& needs, const ClassOdds& odds, Rng& rng);

/// Whether the cell's opening on that side meets one of its neighbour's.
bool openings_meet(const Classes& classes, Point cell, Side side);

/// The cells that can be walked to, nearest first.
std::vector<Point> cells_joined_to(const Classes& classes, Point start);

} // namespace td::descent
