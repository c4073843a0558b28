#pragma once

#include "dungeon/floor.hpp"

namespace td {

/// What is wrong, and where; nothing if all is well.
using Fault = std::optional<std::string>;

/// Proves on the tiles that a furnished floor can be played to its end, on foot and without a roll, and that
/// it is the floor that its rooms and links describe. Its ids are valid; nothing else is taken on trust.
Fault prove(const Floor& floor);

/// The game's own floors also have a shop, two treasure rooms and a boss's room.
Fault check_room_kinds(const Floor& floor);

} // namespace td
