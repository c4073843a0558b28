#pragma once

#include "screens/workshop/bench.hpp"
#include "view/painter.hpp"

namespace td {

/// The floors of twelve seeds in a row, side by side at one scale.
class Gallery {
public:
    static constexpr Point cells{4, 3};
    static constexpr int count = cells.x * cells.y;

    Gallery(const Bench& bench, Rect window);

    std::optional<Seed> seed_at(Point pixel) const;
    std::string caption() const;
    void draw(Painter& painter, std::optional<Point> pointer) const;

private:
    Rect cell(int index) const;

    Rect window_;
    Seed first_;
    std::vector<Result<Floor>> floors_;
    /// Holds the largest of them.
    Point extent_;
};

} // namespace td
