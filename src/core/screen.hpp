#pragma once

#include "core/geometry.hpp"
#include "core/units.hpp"

namespace td {

constexpr Point screen_size{384, 216};
constexpr int tile_size = 16;

/// The standard room in tiles, walls included: what fits with a tile to spare on each side, for the HUD.
constexpr Point standard_room = screen_size / tile_size - Point{2, 2};

/// Where on the screen a standard room is drawn.
constexpr Point room_inset = (screen_size - standard_room * tile_size) / 2;

} // namespace td
