#pragma once

#include "screens/screen.hpp"

#include <functional>

namespace td {

/// A column of choices, worked by keys or mouse.
class Menu {
public:
    struct Choice {
        std::string label;
        std::function<void(Shell&)> act;
    };
    static constexpr int row_height = 13;

    /// `top` is the middle of the first row's upper edge.
    Menu(std::vector<Choice> choices, Point top) : choices_(std::move(choices)), top_(top) {}

    void update(Shell& shell);
    void draw(Shell& shell) const;
    int bottom() const { return row(choices_.size()).y; }

private:
    Rect row(std::size_t index) const;

    std::vector<Choice> choices_;
    Point top_;
    std::size_t chosen_ = 0;
};

} // namespace td
