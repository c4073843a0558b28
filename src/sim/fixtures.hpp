#pragma once

// The things in a World that stay on their tiles.

#include "dungeon/floor.hpp"
#include "sim/entities.hpp"

namespace td {

enum class PropIndex : std::uint16_t {};
enum class ChestId : std::uint16_t {};
enum class StationId : std::uint16_t {};

struct Prop {
    PropId kind{};
    Rect tiles;
    int health = 0;
    std::optional<Side> flipped;
    /// Broken, or carried off.
    bool gone = false;
    Ticks hit_at = long_ago;
    std::optional<Ticks> lit_at;
};

struct Chest {
    Point tile;
    LootId loot{};
    bool locked = false;
    /// Of the gear in it.
    int quality = 1;
    std::optional<Ticks> opened_at;
};

struct Lift {};

/// A shrine, a prisoner or the lift, on the tiles of its prop.
struct Station {
    using Service = std::variant<BargainId, Prisoner, Lift>;
    Rect tiles;
    Service service;
    bool used = false;
};

struct Teleporter {
    RoomId room{};
    Point tile;
    bool lit = false;
};

/// A floor switch or a sector key: either opens its doors for good when the hero steps on it.
struct Opener {
    Point tile;
    std::vector<DoorId> opens;
    /// Only a key has one.
    std::optional<std::uint8_t> sector;
    bool used = false;
};

struct DoorState {
    /// Its own gate is shut.
    bool locked = false;
    /// A fight keeps it shut.
    bool barred = false;
    Ticks unlocked_at = long_ago;
    Ticks bars_moved_at = long_ago;
};

} // namespace td
