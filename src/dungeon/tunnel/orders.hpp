#pragma once

#include "content/tunnel_settings.hpp"
#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Where a room goes, given the rooms before it.
enum class Role : std::uint8_t {
    /// In the middle of the rock.
    First,
    /// Among the rooms of its sector, and others may be built beside it.
    Trunk,
    /// Among the rooms of its sector.
    Branch,
    /// Near the far end of its sector, off the way on: a place for the key.
    Spur,
    /// Beyond the far end of what has been dug. It begins a sector, or is the guardian's.
    Onward,
};

struct Order {
    RoomKind kind{};
    int sector = 0;
    Role role{};
};

/// Every room in the order of digging. The guardian and the exit come last, so that no tunnel runs past them.
std::vector<Order> draw_orders(const TunnelSettings& settings, Rng& rng);

} // namespace td::tunnel
