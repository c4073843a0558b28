#pragma once

#include "core/vec.hpp"

#include <optional>

namespace td {

enum class TeleporterId : std::uint16_t {};

/// What a single press asks for.
enum class Action : std::uint8_t { Fire, Roll, Use, Reload, NextWeapon, PreviousWeapon, Flare, Item };
constexpr auto names_of(Action /*tag*/) {
    return name_list("fire", "roll", "use", "reload", "next_weapon", "previous_weapon", "flare", "item");
}

/// All that a player, the bot or a test can tell the simulation in one tick.
struct Input {
    /// Anything longer than 1 counts as 1.
    Vec move;
    /// Without one, the hero faces the way that it walks.
    std::optional<Angle> aim;
    /// For keys and sticks: turns the aim to a foe that lies near it.
    bool assisted = false;
    bool fire_held = false;
    /// What was pressed since the last tick.
    EnumArray<Action, bool> pressed;
    std::optional<TeleporterId> teleport;
};

} // namespace td
