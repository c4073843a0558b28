#pragma once

#include "content/descent_settings.hpp"

namespace td::descent {

/// The grid of rooms.
constexpr Rect shaft{0, 0, 4, 4};

/// Cells from the entrance, in the top row, to the one in the bottom row that leads down to the guardian.
using Path = std::vector<Point>;

Path draw_path(const DescentSettings& settings, Rng& rng);

} // namespace td::descent
