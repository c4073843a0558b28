#include "content/gear.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"
#include "core/overloaded.hpp"

namespace td {
namespace {

Label read_label(const Toml& source, const Catalog& catalog) {
    return {.name = source["name"].text(),
            .text = source["text"].text(),
            .icon = read_pose(source["sprite"], "idle", catalog),
            .price = source["price"].integer(1, 999)};
}

/// Saves and --give know weapons, items and supplies by name alone.
template <class Id, class T>
void refuse_name_among(const Table<Id, T>& others, const Toml& source) {
    if (const std::optional<Id> other = others.find(source.key()))
        source.report("the " + others.kind() + " at " + others.flaw(*other, "").where() +
                      " has this name too");
}

Gear read_gear(const Toml& source, PerksOf owner, const Catalog& catalog) {
    refuse_name_among(catalog.supplies, source);
    return {.label = read_label(source, catalog),
            .quality = source.integer_or("quality", 1, best_quality, 1),
            .frequency = source.integer_or("frequency", 0, max_weight, 10),
            .perks = read_perks(source, owner, catalog)};
}

} // namespace

Weapon read_weapon(const Toml& source, const Catalog& catalog) {
    Weapon weapon{read_gear(source, PerksOf::Weapon, catalog),
                  read_some_ids(source, "attack", catalog.attacks), read_ticks(source["cooldown"]),
                  read_optional_id(source, "last_attack", catalog.attacks)};
    weapon.shake = source.integer_or("shake", 0, max_shake, 0);
    if (const auto costs = source.find("costs")) weapon.costs_coins = costs->one_of(name_list("coins")) == 0;
    if (const auto charge = source.find("charge"))
        weapon.charge = {read_ticks((*charge)["ticks"]), read_id((*charge)["attack"], catalog.attacks)};
    if (const auto wind_up = source.find("wind_up"))
        weapon.wind_up = {read_ticks((*wind_up)["ticks"]), read_ticks((*wind_up)["cooldown"])};
    if (const auto size = source.find("magazine")) {
        weapon.magazine = {size->integer(1, 999), read_ticks(source["reload"])};
        if (const auto ammo = source.find("ammo")) weapon.ammo = ammo->integer(weapon.magazine->size, 9999);
    } else {
        refuse_without(source, "magazine", {"reload", "ammo"});
    }
    return weapon;
}

Item read_item(const Toml& source, const Catalog& catalog) {
    refuse_name_among(catalog.weapons, source);
    Item item{read_gear(source, PerksOf::Item, catalog)};
    if (const auto active = source.find("active"))
        item.active = {(*active)["kills"].integer(1, 100), read_effects(*active, "effects", catalog)};
    return item;
}

Synergy read_synergy(const Toml& source, const Catalog& catalog) {
    const auto partner = [&](const Toml& name) -> Loot {
        const std::string written = name.text();
        const bool is_weapon =
            catalog.weapons.find(written) ||
            (!catalog.items.find(written) && Misspelling(written, catalog.weapons.names()).nearest());
        return is_weapon ? Loot(read_id(name, catalog.weapons)) : read_id(name, catalog.items);
    };
    Synergy synergy{.name = source["name"].text(),
                    .text = source["text"].text(),
                    .weapon = read_id(source["weapon"], catalog.weapons),
                    .partners = read_list(source, "with", partner),
                    .attacks = read_ids(source, "attack", catalog.attacks),
                    .perks = read_perks(source, PerksOf::Weapon, catalog)};
    if (synergy.partners.empty()) source.report("'with' needs at least one weapon or item");
    return synergy;
}

Supply read_supply(const Toml& source, const Catalog& catalog) {
    return {.label = read_label(source, catalog),
            .resource = source["gives"].choice<Resource>(),
            .amount = source["amount"].integer(1, 1000),
            .sound = read_id(source["sound"], catalog.sounds),
            .magnetic = source.flag_or("magnetic", false)};
}

std::optional<Loot> find_loot(const Catalog& catalog, std::string_view name) {
    if (const auto weapon = catalog.weapons.find(name)) return *weapon;
    if (const auto item = catalog.items.find(name)) return *item;
    return catalog.supplies.find(name);
}

Loot loot_named(const Catalog& catalog, std::string_view name) {
    if (const std::optional<Loot> loot = find_loot(catalog, name)) return *loot;
    Misspelling meant(name);
    for (const std::string& known : catalog.weapons.names()) meant.consider(known);
    for (const std::string& known : catalog.items.names()) meant.consider(known);
    for (const std::string& known : catalog.supplies.names()) meant.consider(known);
    throw InputError("there is no weapon, item or supply named '" + std::string(name) + "'" + meant.hint());
}

const std::string& id_of(const Catalog& catalog, Loot loot) {
    return *std::visit(Overloaded{[&](SupplyId id) { return &catalog.supplies.name(id); },
                                  [&](WeaponId id) { return &catalog.weapons.name(id); },
                                  [&](ItemId id) { return &catalog.items.name(id); }},
                       loot);
}

const Label& label_of(const Catalog& catalog, Loot loot) {
    return std::visit(Overloaded{
                          [&](SupplyId id) -> const Label& { return catalog.supplies[id].label; },
                          [&](WeaponId id) -> const Label& { return catalog.weapons[id].label; },
                          [&](ItemId id) -> const Label& { return catalog.items[id].label; },
                      },
                      loot);
}

} // namespace td
