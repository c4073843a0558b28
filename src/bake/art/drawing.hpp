#pragma once

#include "core/grid.hpp"

namespace td {

/// The key of a cell that shows what lies under it.
constexpr char clear_key = '.';
/// The key of a cell that clears what lies under it.
constexpr char eraser_key = '_';
constexpr char outline_key = 'k';

using Keys = Grid<char>;

/// Palette keys on an endless clear plane.
struct Drawing {
    Keys keys;
    Point corner;

    Rect bounds() const { return Rect::at(corner, keys.size()); }
    char at(Point p) const { return keys.at_or(p - corner, clear_key); }
    /// The same drawing, cut or padded to that area.
    Drawing within(Rect area) const;
};

Drawing layered(const Drawing& under, const Drawing& over);
/// With ink on every clear cell that shares a side with a painted one.
Drawing outlined(const Drawing& drawing);

/// A quarter turn clockwise.
Keys turned(const Keys& keys);
/// A left half joined to its mirror image. The halves share their `shared_columns` middle columns.
Keys completed(const Keys& half, int shared_columns);
/// Squashed or stretched by dropping or repeating rows and columns.
Keys resized(const Keys& keys, Point size);

} // namespace td
