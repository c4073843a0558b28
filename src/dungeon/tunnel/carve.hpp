#pragma once

#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Tiles, rooms, doors and links. Wherever a passage meets a room of a later sector than its own, the door is
/// locked: so no way between sectors lacks its lock, however the tunnels ran.
Floor carve(const Mine& mine);

/// What to add to a tile of the mine to find it on the carved floor.
inline Point shift_of(const Mine& mine) {
    return mine.bounds().corner() * -pitch;
}

} // namespace td::tunnel
