#pragma once

#include "content/projectile.hpp"

namespace td {

enum class Trigger : std::uint8_t {
    Pickup,
    Floor,
    Fight,
    Second,
    RoomCleared,
    Fire,
    Reload,
    Swap,
    Hit,
    Kill,
    Hurt,
    Death,
    Roll,
    Land,
    Graze,
    Flare,
    Flip,
    Break,
    Coin,
    Chest,
    Buy,
    Active,
};
constexpr auto names_of(Trigger /*tag*/) {
    return name_list("pickup", "floor", "fight", "second", "room_cleared", "fire", "reload", "swap", "hit",
                     "kill", "hurt", "death", "roll", "land", "graze", "flare", "flip", "break", "coin",
                     "chest", "buy", "active");
}

enum class Condition : std::uint8_t {
    Always,
    LowHealth,
    FullHealth,
    Still,
    Moving,
    Rich,
    Empty,
    Full,
    Armoured,
    Unhurt
};
constexpr auto names_of(Condition /*tag*/) {
    return name_list("always", "low_health", "full_health", "still", "moving", "rich", "empty", "full",
                     "armoured", "unhurt");
}

struct Rule {
    Trigger trigger{};
    Percent chance = 0;
    Condition when{};
    /// It answers only each so-manyth time.
    int every = 1;
    /// Of the enemy that was hit or killed.
    std::optional<Ailment> against;
    /// The item whose rule it is goes.
    bool uses_up = false;
    Effects effects;
};

/// How a hero, an item, a weapon in hand or a synergy changes the rules.
struct Perks {
    Stats adds;
    Condition adds_when{};
    /// Given to every shot of the hero's that flies.
    std::vector<Motion> shot_motions;
    std::vector<Rule> rules;
};

/// A weapon's perks and a synergy's count only while that weapon is in hand.
enum class PerksOf : std::uint8_t { Hero, Item, Weapon };

/// For a stat that would count only at times. Hearts and flares are counted once, when they are gained.
void refuse_if_lasting(Stat stat, const Toml& where);

/// From keys that stand among the owner's own.
Perks read_perks(const Toml& source, PerksOf owner, const Catalog& catalog);

} // namespace td
