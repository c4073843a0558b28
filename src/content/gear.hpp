#pragma once

#include "content/attack.hpp"

#include <string>

namespace td {

/// How something that can be picked up shows itself on the floor, in a shop and on its card.
struct Label {
    std::string name;
    std::string text;
    ClipId icon{};
    int price = 0;
};

struct Weapon {
    /// Holding the trigger this long, then letting go, gives another attack.
    struct Charge {
        Ticks ticks;
        AttackId attack;
    };
    /// Shots before a reload, and the reload's length.
    struct Magazine {
        int size;
        Ticks reload;
    };

    Label label;
    /// Its weight in loot; 0 if it is never found.
    int frequency = 0;
    AttackId attack{};
    Ticks cooldown = 0;
    std::optional<Charge> charge;
    /// A blade has none: it is swung, not fired.
    std::optional<Magazine> magazine;
    /// All that it holds, magazine included. Without a limit it never runs out.
    std::optional<int> ammo;
    int shake = 0;
};

/// Hearts, bounces and pierces are counts. The others are percentages, from a base of 100.
enum class Stat : std::uint8_t { Hearts, Bounces, Pierces, Damage, FireRate, ReloadRate, WalkSpeed };
constexpr auto names_of(Stat /*tag*/) {
    return name_list("hearts", "bounces", "pierces", "damage", "fire_rate", "reload_rate", "walk_speed");
}

enum class Trigger : std::uint8_t { Pickup, Roll, Reload, Hit, Kill, Hurt, RoomCleared };
constexpr auto names_of(Trigger /*tag*/) {
    return name_list("pickup", "roll", "reload", "hit", "kill", "hurt", "room_cleared");
}

struct Item {
    struct Rule {
        Trigger trigger;
        Percent chance;
        Effects effects;
    };

    Label label;
    int frequency = 0;
    EnumArray<Stat, int> adds;
    /// Given to every shot of the hero's that flies.
    std::vector<Motion> shot_motions;
    std::vector<Rule> rules;
};

/// A coin, a key, a heart: taken by walking over it.
struct Supply {
    Label label;
    Resource resource{};
    int amount = 0;
    SoundId sound{};
    /// Whether it flies to the hero once the room is clear.
    bool magnetic = false;
};

Weapon read_weapon(const Toml& source, const Catalog& catalog);
Item read_item(const Toml& source, const Catalog& catalog);
Supply read_supply(const Toml& source, const Catalog& catalog);

} // namespace td
