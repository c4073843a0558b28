#pragma once

#include "content/theme.hpp"
#include "dungeon/floor.hpp"

#include <optional>

namespace td {

/// What a tile looks like, from its terrain and its neighbours'. The void has no role.
std::optional<TileRole> role_of(const Grid<Terrain>& tiles, Point tile);

/// What is painted as wall until a secret door is opened. It takes in the tiles behind the door, or that
/// would be painted as a wall that is open on both sides.
constexpr Rect false_wall(const Door& door) {
    return door.tiles.joined(door.tiles.moved(step_to(door.side)));
}

/// Bits that depend on the floor and the position alone, so looks need not be stored. Each layer of
/// decoration passes its own number.
std::uint32_t tile_hash(const Floor& floor, Point tile, int layer);

/// The tile's place on the theme's sheet. `tiles` is the floor's terrain, or a changed copy of it.
TileId paint(const Floor& floor, const Theme& theme, const Grid<Terrain>& tiles, Point tile);

} // namespace td
