#pragma once

// What an observer is shown of a mine in the making.

#include "core/a_star.hpp"
#include "dungeon/observer.hpp"
#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Of the mine's last room.
BuildStep room_placed(const Mine& mine);
BuildStep region_searched(const Mine& mine, RoomId from, RoomId goal, const Search& search);
BuildStep tunnel_dug(const Mine& mine, const Search& search);

/// The sector's rooms, with its key and the locks that the key opens.
BuildStep sector_locked(const Mine& mine, const Floor& floor, int sector);

} // namespace td::tunnel
