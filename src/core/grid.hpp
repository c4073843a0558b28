#pragma once

#include "core/geometry.hpp"

#include <span>
#include <vector>

namespace td {

/// A rectangle of cells, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Point size, T value = {})
        : size_(size), cells_(static_cast<std::size_t>(size.x) * size.y, value) {}

    Point size() const { return size_; }
    int width() const { return size_.x; }
    int height() const { return size_.y; }
    Rect bounds() const { return Rect::at({}, size_); }
    bool contains(Point p) const { return bounds().contains(p); }

    T& operator[](Point p) { return cells_[offset(p)]; }
    const T& operator[](Point p) const { return cells_[offset(p)]; }
    T at_or(Point p, T outside) const { return contains(p) ? (*this)[p] : outside; }

    std::span<T> row(int y) { return cells().subspan(offset({0, y}), size_.x); }
    std::span<const T> row(int y) const { return cells().subspan(offset({0, y}), size_.x); }
    std::span<T> cells() { return cells_; }
    std::span<const T> cells() const { return cells_; }

    /// The area lies inside the grid.
    void fill(Rect area, T value) {
        for (int y = area.y; y < area.bottom(); ++y) std::fill_n(&(*this)[{area.x, y}], area.w, value);
    }

    /// Copies all of `source` to where it fits inside this grid.
    void paste(const Grid& source, Point corner) {
        for (int y = 0; y < source.height(); ++y) {
            std::copy_n(source.row(y).begin(), source.width(), &(*this)[corner + Point{0, y}]);
        }
    }

    /// A copy of an area that lies inside the grid.
    Grid cut(Rect area) const {
        Grid part(area.size());
        for (const Point p : part.bounds()) part[p] = (*this)[area.corner() + p];
        return part;
    }

    /// Left and right swapped.
    Grid mirrored() const {
        Grid result = *this;
        for (int y = 0; y < height(); ++y) std::reverse(result.row(y).begin(), result.row(y).end());
        return result;
    }

    bool operator==(const Grid&) const = default;

private:
    std::size_t offset(Point p) const { return (static_cast<std::size_t>(p.y) * size_.x) + p.x; }

    Point size_;
    std::vector<T> cells_;
};

} // namespace td
