#include "sim/kit.hpp"

namespace td {
namespace {

constexpr int most_hearts = 12;
constexpr int most_armour = 6;
constexpr int most_in_purse = 999;

void add_within(int& value, int amount, int least, int most) {
    value = std::clamp(value + amount, least, std::max(least, most));
}

void give_ammo(const Catalog& catalog, Kit& kit, Percent share) {
    for (HeldWeapon& held : kit.weapons) {
        const std::optional<int> full = catalog.weapons[held.kind].ammo;
        if (!full) continue;
        add_within(held.ammo, ((*full * share) + (share > 0 ? 99 : 0)) / 100, 0, *full);
        held.loaded = std::min(held.loaded, held.ammo);
    }
}

void load(const Weapon& weapon, HeldWeapon& held, int shots) {
    if (!weapon.magazine) return;
    const int room = std::max(weapon.magazine->size, held.loaded);
    add_within(held.loaded, shots, 0, weapon.ammo ? std::min(room, held.ammo) : room);
}

} // namespace

Kit starting_kit(const Catalog& catalog, HeroId hero) {
    const HeroKind& kind = catalog.heroes[hero];
    Kit kit{.hero = hero, .armour = kind.armour, .coins = kind.coins, .keys = kind.keys, .items = kind.items};
    kit.health = max_health(catalog, kit);
    add_weapon(catalog, kit, kind.weapon);
    return kit;
}

bool holds(const Kit& kit, Loot gear) {
    return std::ranges::any_of(kit.weapons,
                               [&](const HeldWeapon& held) { return Loot(held.kind) == gear; }) ||
           std::ranges::any_of(kit.items, [&](ItemId item) { return Loot(item) == gear; });
}

std::optional<ItemId> active_item(const Catalog& catalog, const Kit& kit) {
    const auto found =
        std::ranges::find_if(kit.items, [&](ItemId item) { return catalog.items[item].active.has_value(); });
    return found == kit.items.end() ? std::nullopt : std::optional(*found);
}

bool completes(const Kit& kit, const Synergy& synergy) {
    return holds(kit, synergy.weapon) &&
           std::ranges::any_of(synergy.partners, [&](Loot partner) { return holds(kit, partner); });
}

int lasting_bonus(const Catalog& catalog, const Kit& kit, Stat stat) {
    int sum = catalog.heroes[kit.hero].perks.adds[stat];
    for (const ItemId item : kit.items) sum += catalog.items[item].perks.adds[stat];
    return sum;
}

int max_health(const Catalog& catalog, const Kit& kit) {
    const int hearts =
        catalog.heroes[kit.hero].hearts + kit.extra_hearts + lasting_bonus(catalog, kit, Stat::Hearts);
    return 2 * std::clamp(hearts, 1, most_hearts);
}

void add_weapon(const Catalog& catalog, Kit& kit, WeaponId weapon) {
    const Weapon& kind = catalog.weapons[weapon];
    kit.in_hand = kit.weapons.size();
    kit.weapons.push_back({weapon, kind.magazine ? kind.magazine->size : 0, kind.ammo.value_or(0)});
}

bool has_room_for(const Catalog& catalog, const Kit& kit, Resource resource) {
    Kit fuller = kit;
    give(catalog, fuller, resource, 100);
    return fuller != kit;
}

void give(const Catalog& catalog, Kit& kit, Resource resource, int amount) {
    switch (resource) {
    case Resource::Health:
        add_within(kit.health, amount, std::min(kit.health, 1), max_health(catalog, kit));
        break;
    case Resource::Hearts: {
        const int hearts = max_health(catalog, kit) / 2;
        const int gained = std::clamp(hearts + amount, 1, most_hearts) - hearts;
        kit.extra_hearts += gained;
        give(catalog, kit, Resource::Health, 2 * std::max(gained, 0));
        break;
    }
    case Resource::Armour: add_within(kit.armour, amount, 0, std::max(most_armour, kit.armour)); break;
    case Resource::Coins: add_within(kit.coins, amount, 0, most_in_purse); break;
    case Resource::Keys: add_within(kit.keys, amount, 0, most_in_purse); break;
    case Resource::Flares: add_within(kit.flares, amount, 0, most_in_purse); break;
    case Resource::Ammo: give_ammo(catalog, kit, amount); break;
    case Resource::Loaded: load(catalog.weapons[kit.weapon().kind], kit.weapon(), amount); break;
    case Resource::Charge: add_within(kit.kills_owed, -amount, 0, most_in_purse); break;
    }
}

} // namespace td
