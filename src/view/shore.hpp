#pragma once

#include "content/theme.hpp"

namespace td {

/// Where a tile lies in a patch.
struct Shore {
    /// The edge's wobble repeats after this many tiles.
    static constexpr int period = 3;
    static constexpr Rect neighbourhood{-1, -1, 3, 3};

    /// Its place among the theme's patches.
    std::uint8_t patch = 0;
    /// A bit for each tile of the neighbourhood, row by row, that is not part of the patch.
    std::uint16_t gaps = 0;
    /// The tile's place within the period.
    Point phase;
};

/// What of a ground tile shows round a patch's rounded edge, and the edge itself. It is clear further in.
Image shore_of(const Image& ground, const Theme& theme, const Shore& shore);

} // namespace td
