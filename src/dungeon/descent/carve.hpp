#pragma once

#include "dungeon/descent/layout.hpp"

namespace td::descent {

/// Tiles, rooms, links and doors, with the slots for obstacles still bare.
Floor carve(const Layout& layout);

} // namespace td::descent
