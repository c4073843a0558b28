#pragma once

#include "core/geometry.hpp"

#include <vector>

namespace td {

/// Spreads from `start` to side neighbours, nearest first, and returns the tiles reached in that order.
/// `enter(tile, from)` says whether the flood goes on into a tile. It must refuse a tile that it has
/// accepted before, and it is not asked about `start`.
template <class Enter>
std::vector<Point> flood(Point start, Enter enter) {
    std::vector<Point> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Point from = reached[next];
        for (const Side side : all_sides) {
            const Point tile = from + step_to(side);
            if (enter(tile, from)) reached.push_back(tile);
        }
    }
    return reached;
}

} // namespace td
