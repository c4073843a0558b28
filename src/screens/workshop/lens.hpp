#pragma once

#include "screens/controls.hpp"
#include "view/chart.hpp"

namespace td {

/// Panning and zooming, by keys, wheel and dragging. Left alone, it fits what there is into its window.
class Lens {
public:
    explicit Lens(Rect window) : window_(window) {}

    void update(const Controls& controls, Rect tiles);
    void reset() { *this = Lens(window_); }
    Projection projection(Rect tiles) const;

private:
    void zoom(int by, Point pixel, Rect tiles);

    Rect window_;
    /// Pixels a tile; none to fit.
    std::optional<int> scale_;
    /// In tiles, from the middle.
    Vec shift_;
    std::optional<Point> grip_;
};

} // namespace td
