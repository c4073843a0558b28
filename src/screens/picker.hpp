#pragma once

#include "screens/screen.hpp"

namespace td {

/// A cursor on a grid of equal cells that scrolls by rows. Keys, the mouse and the wheel all move it.
class Picker {
public:
    /// As many cells as fit the area show at once.
    Picker(Rect area, Point cell, int count, int chosen = 0);

    /// True if the chosen cell was confirmed or clicked.
    bool update(Shell& shell);
    void choose(int index);
    int chosen() const { return chosen_; }

    /// Draws every slot on show, the cursor and the scroll bar, and has `fill` draw within each used slot.
    void draw(Shell& shell, const std::function<void(int index, Rect slot)>& fill) const;

private:
    Rect slot(int index) const;
    Rect scroll_bar() const;
    int row_count() const { return (count_ + shown_.x - 1) / shown_.x; }
    void scroll_to(int row);
    void follow_keys(const Controls& controls);
    /// True on a click in a cell.
    bool follow_mouse(const Controls& controls);

    Rect area_;
    Point cell_;
    /// Columns and rows.
    Point shown_;
    int count_;
    int chosen_ = 0;
    int top_row_ = 0;
};

} // namespace td
