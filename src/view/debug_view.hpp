#pragma once

#include "view/chart.hpp"
#include "view/frame.hpp"

#include <chrono>

namespace td {

struct FrameTimes {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    Milliseconds tick{};
    Milliseconds draw{};
    /// From one frame to the next, waiting included.
    Milliseconds frame{};
};

/// Collision boxes, hurtboxes, sort lines, frame times, and the whole map with its graph.
void draw_debug_view(const Frame& frame, const Chart& chart, const FrameTimes& times);

} // namespace td
