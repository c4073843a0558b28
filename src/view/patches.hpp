#pragma once

#include "view/frame.hpp"

namespace td {

/// Which tiles run together into pools and sheets, so that their edges can be rounded.
class Patches {
public:
    Patches(const World& world, const Catalog& catalog);

    /// Its place among the theme's patches.
    std::optional<std::uint8_t> at(Point tile) const { return patch_at_[tile]; }
    /// Nothing for a tile that is not on a patch's edge.
    std::optional<Shore> shore_at(const Floor& floor, Point tile) const;
    /// Over the tiles and flat props that make them up.
    void draw_shores(const Frame& frame) const;

private:
    Grid<std::optional<std::uint8_t>> patch_at_;
};

} // namespace td
