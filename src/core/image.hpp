#pragma once

#include "core/grid.hpp"

#include <cstdint>

namespace td {

struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    /// From 0xRRGGBB, opaque.
    static constexpr Colour hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb), 255};
    }
    constexpr Colour with_alpha(int alpha) const { return {r, g, b, static_cast<std::uint8_t>(alpha)}; }
    bool operator==(const Colour&) const = default;
};

/// Pixels in memory. A new image is clear.
using Image = Grid<Colour>;

/// The longest side of a picture that is loaded.
constexpr int max_image_side = 4096;

} // namespace td
