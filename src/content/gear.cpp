#include "content/gear.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

Label read_label(const Toml& source, const Catalog& catalog) {
    return {.name = source["name"].text(),
            .text = source["text"].text(),
            .icon = read_pose(source["sprite"], "idle", catalog),
            .price = source["price"].integer(1, 999)};
}

int read_frequency(const Toml& source) {
    return source.integer_or("frequency", 0, max_weight, 10);
}

} // namespace

Weapon read_weapon(const Toml& source, const Catalog& catalog) {
    Weapon weapon{.label = read_label(source, catalog),
                  .frequency = read_frequency(source),
                  .attack = read_id(source["attack"], catalog.attacks),
                  .cooldown = read_ticks(source["cooldown"]),
                  .shake = source.integer_or("shake", 0, max_shake, 0)};
    if (const auto charge = source.find("charge")) {
        weapon.charge = {read_ticks((*charge)["ticks"]), read_id((*charge)["attack"], catalog.attacks)};
    }
    if (const auto size = source.find("magazine")) {
        weapon.magazine = {size->integer(1, 999), read_ticks(source["reload"])};
        if (const auto ammo = source.find("ammo")) weapon.ammo = ammo->integer(weapon.magazine->size, 9999);
    }
    return weapon;
}

Item read_item(const Toml& source, const Catalog& catalog) {
    const auto rule = [&](const Toml& entry) {
        return Item::Rule{entry["on"].choice<Trigger>(), entry.integer_or("chance", 1, 100, 100),
                          read_effects(entry, "effects", catalog)};
    };
    Item item{.label = read_label(source, catalog),
              .frequency = read_frequency(source),
              .shot_motions = read_motions(source, "shot_motions", catalog),
              .rules = read_list(source, "rules", rule)};
    if (const auto adds = source.find("adds")) {
        for (const Stat stat : all_of_enum<Stat>())
            item.adds[stat] = adds->integer_or(name_of(stat), 0, 500, 0);
    }
    return item;
}

Supply read_supply(const Toml& source, const Catalog& catalog) {
    return {.label = read_label(source, catalog),
            .resource = source["gives"].choice<Resource>(),
            .amount = source["amount"].integer(1, 1000),
            .sound = read_id(source["sound"], catalog.sounds),
            .magnetic = source.flag_or("magnetic", false)};
}

} // namespace td
