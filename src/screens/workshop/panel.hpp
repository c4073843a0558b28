#pragma once

#include "screens/screen.hpp"

#include <functional>

namespace td {

/// A column of values to turn up or down and of things to do, worked by keys or mouse.
class Panel {
public:
    struct Row {
        std::string label;
        /// Or, for something to do, the name of its key.
        std::string value;
        /// By -1 or 1. Empty for something to do.
        std::function<void(int by)> turn;
        std::function<void()> act;
        /// Does it at once, whichever row is chosen.
        std::optional<Button> key;
    };

    explicit Panel(Rect area) : area_(area) {}

    void update(Shell& shell, const std::vector<Row>& rows);
    void draw(Painter& painter, const std::vector<Row>& rows) const;

private:
    Rect box_of(std::size_t row) const;
    std::size_t rows_shown() const { return area_.h / row_height_; }
    /// Chooses the row under the pointer, and says which way a click or the wheel turns it.
    int follow_pointer(const Controls& controls, std::size_t count);

    Rect area_;
    /// Rows spread out when there is room for them all.
    int row_height_ = Font::line_height;
    std::size_t chosen_ = 0;
    std::size_t first_shown_ = 0;
};

} // namespace td
