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
    /// Won or lost in play, beside those of the hero and its items.
    int extra_hearts = 0;
    int armour = 0;
    int coins = 0;
    int keys = 0;
    int flares = 0;
    std::vector<HeldWeapon> weapons;
    std::size_t in_hand = 0;
    /// At most one of them is active.
    std::vector<ItemId> items;
    /// Before the active item is ready.
    int kills_owed = 0;
    /// The part of a half heart that softened wounds have cost so far.
    Percent strain = 0;
    /// How often each has happened in the run.
    EnumArray<Trigger, int> occasions;

    HeldWeapon& weapon() { return weapons[in_hand]; }
    const HeldWeapon& weapon() const { return weapons[in_hand]; }
    bool operator==(const Kit&) const = default;
};

Kit starting_kit(const Catalog& catalog, HeroId hero);

bool holds(const Kit& kit, Loot gear);
std::optional<ItemId> active_item(const Catalog& catalog, const Kit& kit);
/// Whether the kit holds its weapon, in hand or not, and one of its partners.
bool completes(const Kit& kit, const Synergy& synergy);

/// What the hero and its items add to a stat, whatever is in hand or going on.
int lasting_bonus(const Catalog& catalog, const Kit& kit, Stat stat);
int max_health(const Catalog& catalog, const Kit& kit);

/// Adds a full weapon and takes it in hand.
void add_weapon(const Catalog& catalog, Kit& kit, WeaponId weapon);

/// False if it would be wasted, as a heart is at full health.
bool has_room_for(const Catalog& catalog, const Kit& kit, Resource resource);
/// A negative amount takes, but never the last half heart.
void give(const Catalog& catalog, Kit& kit, Resource resource, int amount);

} // namespace td
