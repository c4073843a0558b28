#pragma once

#include "core/vec.hpp"

namespace td {

/// Lays the tiles of a floor onto part of the canvas.
struct Projection {
    /// This tile position goes to that pixel.
    Vec focus;
    Point pixel;
    /// Pixels a tile.
    Fixed scale;

    /// As large as shows all those tiles in that area, and no larger than `most`.
    static Projection fitting(Rect tiles, Rect area, Fixed most);

    Point of(Vec tile_position) const {
        return (tile_position * scale).round() - (focus * scale).round() + pixel;
    }
    Point of(Point tile) const { return of(Vec::of(tile) + Vec{1, 1} / 2); }
    /// Never less than a pixel each way.
    Rect of(Rect tiles) const;
};

} // namespace td
