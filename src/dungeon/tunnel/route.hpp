#pragma once

#include "content/tunnel_settings.hpp"
#include "core/a_star.hpp"
#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// The cheapest way between two rooms' hearts. It may run through other rooms and join other tunnels.
Search route(const Mine& mine, RoomId from, RoomId to, const TunnelSettings& settings);

/// The cheapest way that stays close to the two rooms and touches nothing else.
Search private_route(const Mine& mine, RoomId from, RoomId to, const TunnelSettings& settings);

} // namespace td::tunnel
