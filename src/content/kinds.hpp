#pragma once

// The words that flows, room templates and floors share.

#include "core/names.hpp"

#include <cstdint>

namespace td {

constexpr int max_floor = 99;

enum class RoomKind : std::uint8_t {
    Entrance,
    Fight,
    Hub,
    Quiet,
    Treasure,
    Shop,
    Boss,
    Exit,
    Secret,
    Jail,
    Shrine,
    Lift,
};
constexpr auto names_of(RoomKind /*tag*/) {
    return name_list("entrance", "fight", "hub", "quiet", "treasure", "shop", "boss", "exit", "secret",
                     "jail", "shrine", "lift");
}

/// No fight ever takes place in such a room.
constexpr bool is_haven(RoomKind kind) {
    using enum RoomKind;
    return kind == Entrance || kind == Shop || kind == Treasure || kind == Exit;
}

/// What keeps a door shut: nothing, its switch, its sector key, a plain key, or a cracked wall.
enum class Gate : std::uint8_t { Open, Shortcut, Sector, Locked, Secret };
constexpr auto names_of(Gate /*tag*/) {
    return name_list("open", "shortcut", "sector", "locked", "secret");
}

/// `Solid` and `Breakable` are ground with a prop standing on it. The tile under a door is `Ground`.
enum class Terrain : std::uint8_t { Void, Wall, Pit, Solid, Breakable, Ground, Hazard };

constexpr bool is_walkable(Terrain terrain) {
    return terrain >= Terrain::Ground;
}

/// Whether the tile lies within the walls.
constexpr bool is_inside(Terrain terrain) {
    return terrain >= Terrain::Pit;
}

/// Doors and corridors are this many tiles wide.
constexpr int door_width = 2;

} // namespace td
