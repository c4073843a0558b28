#include "sim/kit.hpp"

namespace td {

Kit starting_kit(const Catalog& catalog, HeroId hero) {
    Kit kit{.hero = hero, .keys = catalog.heroes[hero].keys};
    kit.health = max_health(catalog, kit);
    add_weapon(catalog, kit, catalog.heroes[hero].weapon);
    return kit;
}

int bonus(const Catalog& catalog, const Kit& kit, Stat stat) {
    int sum = 0;
    for (const ItemId item : kit.items) sum += catalog.items[item].adds[stat];
    return sum;
}

int max_health(const Catalog& catalog, const Kit& kit) {
    return 2 * (catalog.heroes[kit.hero].hearts + bonus(catalog, kit, Stat::Hearts));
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
    case Resource::Health: kit.health = std::min(kit.health + amount, max_health(catalog, kit)); break;
    case Resource::Coins: kit.coins += amount; break;
    case Resource::Keys: kit.keys += amount; break;
    case Resource::Flares: kit.flares += amount; break;
    case Resource::Ammo:
        for (HeldWeapon& held : kit.weapons) {
            const int full = catalog.weapons[held.kind].ammo.value_or(0);
            held.ammo = std::min(held.ammo + (full * amount / 100), full);
        }
        break;
    }
}

} // namespace td
