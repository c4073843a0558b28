#include "store/kit_format.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

constexpr int most_held = 10'000;

void read_weapons(const Field& source, const Catalog& catalog, Kit& kit) {
    for (const Field& held : source["weapons"].items()) {
        const std::optional<WeaponId> id = held["weapon"].among(catalog.weapons);
        if (!id) continue;
        const int ammo =
            std::min(held["ammo"].integer(-highest_stored), catalog.weapons[*id].ammo.value_or(0));
        kit.weapons.push_back({*id, held["loaded"].integer(0, most_held), std::max(ammo, 0)});
    }
    // The hero's own weapon never runs out, so no run goes on without it.
    if (const WeaponId own = catalog.heroes[kit.hero].weapon; !holds(kit, own)) add_weapon(catalog, kit, own);

    const std::optional<WeaponId> in_hand = source["in_hand"].among(catalog.weapons);
    for (std::size_t place = 0; place < kit.weapons.size(); ++place) {
        if (kit.weapons[place].kind == in_hand) kit.in_hand = place;
    }
}

} // namespace

Json json_of(const Kit& kit, const Catalog& catalog) {
    const auto weapon = [&](const HeldWeapon& held) {
        return Json{{"weapon", id_of(catalog, held.kind)}, {"loaded", held.loaded}, {"ammo", held.ammo}};
    };
    Json occasions = Json::object();
    for (const Trigger what : all_of_enum<Trigger>()) occasions[name_of(what)] = kit.occasions[what];
    return {{"hero", catalog.heroes.name(kit.hero)},
            {"health", kit.health},
            {"extra_hearts", kit.extra_hearts},
            {"armour", kit.armour},
            {"coins", kit.coins},
            {"keys", kit.keys},
            {"flares", kit.flares},
            {"weapons", json_list(kit.weapons, weapon)},
            {"in_hand", id_of(catalog, kit.weapon().kind)},
            {"items", json_list(kit.items, [&](ItemId item) { return id_of(catalog, item); })},
            {"kills_owed", kit.kills_owed},
            {"strain", kit.strain},
            {"occasions", occasions}};
}

Kit read_kit(const Field& source, const Catalog& catalog) {
    const auto count = [&](std::string_view key) { return source[key].integer(0, most_held); };
    Kit kit{.hero = source["hero"].among(catalog.heroes).value_or(HeroId{}),
            .extra_hearts = source["extra_hearts"].integer(-most_held, most_held),
            .armour = count("armour"),
            .coins = count("coins"),
            .keys = count("keys"),
            .flares = count("flares"),
            .kills_owed = count("kills_owed")};
    if (const std::optional<Field> strain = source.find("strain")) kit.strain = strain->integer(0, 99);
    if (const std::optional<Field> occasions = source.find("occasions")) {
        for (const Trigger what : all_of_enum<Trigger>()) {
            if (const std::optional<Field> times = occasions->find(name_of(what)))
                kit.occasions[what] = times->integer();
        }
    }
    read_weapons(source, catalog, kit);
    for (const Field& name : source["items"].items()) {
        if (const std::optional<ItemId> item = name.among(catalog.items)) kit.items.push_back(*item);
    }
    kit.health = std::min(source["health"].integer(1), max_health(catalog, kit));
    return kit;
}

} // namespace td
