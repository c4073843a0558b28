#pragma once

#include "core/screen.hpp"

namespace td {

/// Where the picture goes in an output of that size: as large as a whole scale allows, in the middle.
constexpr Rect viewport_in(Point output) {
    const int scale = std::max(std::min(output.x / screen_size.x, output.y / screen_size.y), 1);
    return Rect::at((output - screen_size * scale) / 2, screen_size * scale);
}

/// The game's pixel under a point of the window. On a dense display the output has more pixels than the
/// window has points.
constexpr Point to_game(Point in_window, Point window, Point output) {
    const Rect viewport = viewport_in(output);
    const Point in_output{in_window.x * output.x / std::max(window.x, 1),
                          in_window.y * output.y / std::max(window.y, 1)};
    const Point pixel = (in_output - viewport.corner()) / (viewport.w / screen_size.x);
    return {std::clamp(pixel.x, 0, screen_size.x - 1), std::clamp(pixel.y, 0, screen_size.y - 1)};
}

} // namespace td
