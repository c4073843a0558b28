#pragma once

// The words for what a hero has and what can befall an enemy. docs/content.md says what each means.

#include "core/names.hpp"

#include <cstdint>

namespace td {

/// Health is counted in half hearts, and ammunition in percent of what each weapon holds.
enum class Resource : std::uint8_t { Health, Hearts, Armour, Coins, Keys, Flares, Ammo, Loaded, Charge };
constexpr auto names_of(Resource /*tag*/) {
    return name_list("health", "hearts", "armour", "coins", "keys", "flares", "ammo", "loaded", "charge");
}

enum class Stat : std::uint8_t {
    // Counts.
    Hearts,
    Bounces,
    Pierces,
    ExtraShots,
    Flares,
    Flight,
    GhostShots,
    FreeLocks,
    // Percentages, added to a base of 100.
    Damage,
    FireRate,
    ReloadRate,
    Magazine,
    ShotSpeed,
    Reach,
    Knockback,
    WalkSpeed,
    RollSpeed,
    // Percentages, from nothing.
    Discount,
    Critical,
    Thrift,
    Luck,
};
constexpr auto names_of(Stat /*tag*/) {
    return name_list("hearts", "bounces", "pierces", "extra_shots", "flares", "flight", "ghost_shots",
                     "free_locks", "damage", "fire_rate", "reload_rate", "magazine", "shot_speed", "range",
                     "knockback", "walk_speed", "roll_speed", "discount", "critical", "thrift", "luck");
}

using Stats = EnumArray<Stat, int>;

enum class Ailment : std::uint8_t { Burning, Poisoned, Chilled, Stunned, Scared, Brittle };
constexpr auto names_of(Ailment /*tag*/) {
    return name_list("burning", "poisoned", "chilled", "stunned", "scared", "brittle");
}

} // namespace td
