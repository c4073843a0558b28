#pragma once

#include "core/screen.hpp"
#include "core/vec.hpp"

namespace td {

enum class Skill : std::uint8_t { Expert, Regular, Novice };
constexpr auto names_of(Skill /*tag*/) {
    return name_list("expert", "regular", "novice");
}

/// All that sets one skill apart from another. The game is tuned to these, and never they to the game.
struct Limits {
    /// How old its news of enemies and shots is.
    Ticks reaction;
    /// How far to either side its aim may stray.
    Angle aim_error;
};

constexpr Limits limits_of(Skill skill) {
    constexpr auto limits = [](int milliseconds, int degrees) {
        return Limits{milliseconds * ticks_per_second / 1000, Angle::degrees(degrees)};
    };
    return EnumArray<Skill, Limits>{{limits(250, 4), limits(350, 8), limits(450, 14)}}[skill];
}

/// How it moves in a fight. All but the first fire and never dodge: no boss should fall to them.
enum class Style : std::uint8_t { Dodge, Stand, Circle, Roll };
constexpr auto names_of(Style /*tag*/) {
    return name_list("dodge", "stand", "circle", "roll");
}

enum class Armoury : std::uint8_t {
    Any,
    /// It never swaps, so that a weapon can be seen at work whatever the bot thinks of it.
    InHand,
};

} // namespace td
