#pragma once

#include "content/attack.hpp"
#include "content/perks.hpp"

#include <string>

namespace td {

/// Something that can lie on the floor and be taken.
using Loot = std::variant<SupplyId, WeaponId, ItemId>;

/// How something that can be picked up shows itself on the floor, in a shop and on its card.
struct Label {
    std::string name;
    std::string text;
    ClipId icon{};
    int price = 0;
};

constexpr int best_quality = 3;

/// What weapons and items share.
struct Gear {
    Label label;
    int quality = 1;
    /// Its weight in loot; 0 if it is never found.
    int frequency = 0;
    Perks perks;
};

struct Weapon : Gear {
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
    /// Firing for this long without a pause brings the cooldown to this.
    struct WindUp {
        Ticks ticks;
        Ticks cooldown;
    };

    /// Used in turn. There is at least one.
    std::vector<AttackId> attacks;
    Ticks cooldown = 0;
    std::optional<AttackId> last_attack;
    std::optional<Charge> charge;
    std::optional<WindUp> wind_up;
    /// A blade has none: it is swung, not fired.
    std::optional<Magazine> magazine;
    /// All that it holds, magazine included. Without a limit it never runs out.
    std::optional<int> ammo;
    bool costs_coins = false;
    int shake = 0;
};

struct Item : Gear {
    struct Active {
        /// What it takes to be ready again.
        int kills;
        Effects effects;
    };

    std::optional<Active> active;
};

/// What a weapon becomes in the hands of a hero who also has one of its partners.
struct Synergy {
    std::string name;
    std::string text;
    WeaponId weapon{};
    std::vector<Loot> partners;
    /// In place of the weapon's, unless there are none.
    std::vector<AttackId> attacks;
    Perks perks;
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
Synergy read_synergy(const Toml& source, const Catalog& catalog);
Supply read_supply(const Toml& source, const Catalog& catalog);

/// The weapon, item or supply of that name.
std::optional<Loot> find_loot(const Catalog& catalog, std::string_view name);
/// The same, or an InputError.
Loot loot_named(const Catalog& catalog, std::string_view name);
/// The name that files use. No two weapons, items or supplies share one.
const std::string& id_of(const Catalog& catalog, Loot loot);
const Label& label_of(const Catalog& catalog, Loot loot);

} // namespace td
