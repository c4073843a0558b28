#pragma once

#include "core/names.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace td {

/// Division that rounds down, also below zero. The divisor is positive.
constexpr int floor_div(int value, int divisor) {
    return (value / divisor) - (value % divisor < 0 ? 1 : 0);
}

/// A whole tile or pixel, or a size in them. y grows downward.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
    constexpr Point operator/(int divisor) const { return {floor_div(x, divisor), floor_div(y, divisor)}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
};

constexpr int manhattan(Point a, Point b) {
    return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y);
}

enum class Side : std::uint8_t { North, East, South, West };
constexpr auto names_of(Side /*tag*/) {
    return name_list("north", "east", "south", "west");
}
constexpr std::array all_sides{Side::North, Side::East, Side::South, Side::West};

constexpr Side opposite(Side side) {
    return all_sides[(index_of(side) + 2) % 4];
}

/// One step toward that side.
constexpr Point step_to(Side side) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[index_of(side)];
}

/// The side that a step to a side neighbour goes toward.
constexpr Side side_of_step(Point step) {
    if (step.x == 0) return step.y < 0 ? Side::North : Side::South;
    return step.x < 0 ? Side::West : Side::East;
}

constexpr bool is_north_or_south(Side side) {
    return side == Side::North || side == Side::South;
}

/// One step along a wall on that side: to the east or to the south.
constexpr Point step_along(Side side) {
    return step_to(is_north_or_south(side) ? Side::East : Side::South);
}

/// Holds x and y, but not right() and bottom(). A loop over it visits its points row by row.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    static constexpr Rect at(Point corner, Point size) { return {corner.x, corner.y, size.x, size.y}; }
    static constexpr Rect between(Point corner, Point past) { return at(corner, past - corner); }

    bool operator==(const Rect&) const = default;
    constexpr int right() const { return x + w; }
    constexpr int bottom() const { return y + h; }
    constexpr int area() const { return w * h; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point size() const { return {w, h}; }
    constexpr Point centre() const { return corner() + size() / 2; }

    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr bool encloses(Rect other) const {
        return x <= other.x && y <= other.y && other.right() <= right() && other.bottom() <= bottom();
    }
    constexpr bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    constexpr Rect moved(Point by) const { return at(corner() + by, size()); }
    constexpr Rect grown(int by) const { return {x - by, y - by, w + (2 * by), h + (2 * by)}; }
    constexpr Rect scaled(int by) const { return at(corner() * by, size() * by); }
    constexpr Rect clipped(Rect to) const {
        return between({std::max(x, to.x), std::max(y, to.y)},
                       {std::min(right(), to.right()), std::min(bottom(), to.bottom())});
    }
    /// The smallest rectangle that holds both.
    constexpr Rect joined(Rect other) const {
        return between({std::min(x, other.x), std::min(y, other.y)},
                       {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }

    struct Iterator {
        Point at;
        int left;
        int right;
        constexpr Point operator*() const { return at; }
        constexpr void operator++() {
            if (++at.x == right) at = {left, at.y + 1};
        }
        constexpr bool operator==(const Iterator& other) const { return at.y == other.at.y; }
    };
    constexpr Iterator begin() const { return {corner(), x, right()}; }
    constexpr Iterator end() const { return {{x, empty() ? y : bottom()}, x, right()}; }
};

/// A tile and some rings of tiles round it.
constexpr Rect around(Point tile, int rings) {
    return Rect::at(tile, {1, 1}).grown(rings);
}

} // namespace td
