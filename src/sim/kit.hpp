#pragma once

#include "content/catalog.hpp"

#include <vector>

namespace td {

struct HeldWeapon {
    WeaponId kind{};
    int loaded = 0;
    /// All that is left, the loaded shots included. Means nothing for a weapon without a limit.
    int ammo = 0;

    bool operator==(const HeldWeapon&) const = default;
};

/// What a hero takes from floor to floor.
struct Kit {
    HeroId hero{};
    /// In half hearts.
    int health = 0;
    int coins = 0;
    int keys = 0;
    int flares = 0;
    std::vector<HeldWeapon> weapons;
    std::size_t in_hand = 0;
    std::vector<ItemId> items;

    HeldWeapon& weapon() { return weapons[in_hand]; }
    const HeldWeapon& weapon() const { return weapons[in_hand]; }
    bool operator==(const Kit&) const = default;
};

Kit starting_kit(const Catalog& catalog, HeroId hero);

/// What the kit's items add to a stat.
int bonus(const Catalog& catalog, const Kit& kit, Stat stat);
int max_health(const Catalog& catalog, const Kit& kit);

/// Adds a full weapon and takes it in hand.
void add_weapon(const Catalog& catalog, Kit& kit, WeaponId weapon);

/// False if it would be wasted, as a heart is at full health.
bool has_room_for(const Catalog& catalog, const Kit& kit, Resource resource);
void give(const Catalog& catalog, Kit& kit, Resource resource, int amount);

} // namespace td
