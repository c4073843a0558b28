#pragma once

#include "screens/screen.hpp"

#include <functional>

namespace td {

/// Choices worked by keys or mouse. Up and down go through them all, and left and right along a line.
class Menu {
public:
    struct Choice {
        std::string label;
        std::function<void(Shell&)> act;
    };
    static constexpr int row_height = 13;

    /// For each, `top` is the middle of the upper edge.
    static Menu column(std::vector<Choice> choices, Point top);
    static Menu row(std::vector<Choice> choices, Point top);
    /// The first choice stands alone above the rest.
    static Menu two_columns(std::vector<Choice> choices, Point top);

    void update(Shell& shell);
    void draw(Shell& shell) const;
    /// What the labels cover.
    Rect extent(const Font& font) const;

private:
    /// `offset` gives each choice's place, from `top`.
    Menu(std::vector<Choice> choices, Point top, int width, const std::function<Point(int)>& offset);

    /// The next choice that way on the same line, which may be the chosen one.
    std::size_t beside(int way) const;

    std::vector<Choice> choices_;
    std::vector<Rect> places_;
    std::size_t chosen_ = 0;
};

} // namespace td
