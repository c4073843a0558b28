#pragma once

#include "core/units.hpp"

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace td {

/// The player's options. docs/playing.md describes them.
struct UserSettings {
    /// The buttons of each command that has been rebound, all by name.
    using Bindings = std::map<std::string, std::vector<std::string>, std::less<>>;

    bool full_screen = false;
    /// Rather than scale by a whole number.
    bool fill_window = false;
    bool vsync = true;
    Percent shake = 100;
    Percent flash = 100;
    bool high_contrast = false;

    Percent volume = 100;
    Percent music = 100;
    Percent effects = 100;

    Percent speed = 100;
    Percent damage = 100;
    bool aim_assist = true;

    Percent rumble = 100;
    Percent dead_zone = 25;
    bool swap_sticks = false;
    Bindings bindings;

    /// Whether the history should mark a run that was played like this.
    bool assists() const { return speed < 100 || damage < 100; }
    bool operator==(const UserSettings&) const = default;
};

/// A setting that is a number. The file and the options screen both take its limits from here.
struct Level {
    std::string_view key;
    Percent UserSettings::* value;
    Range limits;
    /// Of one press.
    Percent step;
};

constexpr auto setting_levels = std::to_array<Level>({
    {"shake", &UserSettings::shake, {0, 100}, 25},
    {"flash", &UserSettings::flash, {0, 100}, 25},
    {"volume", &UserSettings::volume, {0, 100}, 5},
    {"music", &UserSettings::music, {0, 100}, 5},
    {"effects", &UserSettings::effects, {0, 100}, 5},
    {"speed", &UserSettings::speed, {50, 100}, 10},
    {"damage", &UserSettings::damage, {0, 100}, 25},
    {"rumble", &UserSettings::rumble, {0, 100}, 25},
    {"dead_zone", &UserSettings::dead_zone, {5, 50}, 5},
});

} // namespace td
