#pragma once

#include "core/image.hpp"
#include "sim/run.hpp"

#include <functional>

namespace td {

class Painter;

/// The names that snapshot accepts.
std::vector<std::string> screen_names();

/// Which frames to take, and of what.
struct Exposure {
    std::string screen = "play";
    /// Before the first frame, and between the others.
    Ticks wait = 0;
    Ticks every = 1;
    int frames = 1;
    /// Called before each frame is drawn.
    std::function<void(Painter&)> prepare;
};

/// The picture on a screen after the bot has played the run for a while. Several frames lie in rows.
Image snapshot(const Catalog& catalog, const RunSetup& setup, const Exposure& exposure);

} // namespace td
