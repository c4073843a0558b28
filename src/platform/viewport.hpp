#pragma once

#include "core/screen.hpp"

namespace td {

/// Whole scales keep every pixel the same size. Filling keeps only the picture's shape.
enum class Scaling : std::uint8_t { Whole, Fill };

/// Where the picture goes in an output of that size: as large as it can be, in the middle.
constexpr Rect viewport_in(Point output, Scaling scaling = Scaling::Whole) {
    Point size = screen_size * std::min(output.x / screen_size.x, output.y / screen_size.y);
    // A tiling window manager may make the window smaller than its least size.
    if (scaling == Scaling::Fill || size == Point{}) {
        size = {std::max(std::min(output.x, output.y * screen_size.x / screen_size.y), 1),
                std::max(std::min(output.y, output.x * screen_size.y / screen_size.x), 1)};
    }
    return Rect::at((output - size) / 2, size);
}

/// The game's pixel under a point of the window. On a dense display the output has more pixels than the
/// window has points.
constexpr Point to_game(Point in_window, Point window, Point output, Scaling scaling = Scaling::Whole) {
    const Rect viewport = viewport_in(output, scaling);
    const Point in_output{in_window.x * output.x / std::max(window.x, 1),
                          in_window.y * output.y / std::max(window.y, 1)};
    // An output pixel shows what lies under its middle.
    const auto under = [](int offset, int shown, int pixels) {
        return std::clamp(((2 * offset) + 1) * pixels / (2 * shown), 0, pixels - 1);
    };
    return {under(in_output.x - viewport.x, viewport.w, screen_size.x),
            under(in_output.y - viewport.y, viewport.h, screen_size.y)};
}

} // namespace td
