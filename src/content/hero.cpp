#include "content/hero.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {

HeroKind read_hero(const Toml& source, const Catalog& catalog) {
    const auto pose = [&](std::string_view name) { return read_pose(source["sprite"], name, catalog); };
    // A sprite without a side view faces front instead.
    const auto side = [&](const std::string& name) {
        return catalog.clips.find(folded(source["sprite"].text()) + '.' + name + "_side")
            .value_or(pose(name));
    };
    const WeaponId weapon = read_id(source["weapon"], catalog.weapons);
    if (catalog.weapons[weapon].ammo)
        source["weapon"].report("a starting weapon must never run out of 'ammo'");
    if (catalog.weapons[weapon].costs_coins)
        source["weapon"].report("a starting weapon must never run out, as one that 'costs' does");
    return {.name = source["name"].text(),
            .text = source["text"].text(),
            .poses = {pose("idle"), pose("move"), pose("idle_back"), pose("move_back"), side("idle"),
                      side("move"), pose("roll"), pose("hurt"), pose("death")},
            .hearts = source["hearts"].integer(1, 10),
            .keys = source.integer_or("keys", 0, 9, 0),
            .coins = source.integer_or("coins", 0, 999, 0),
            .armour = source.integer_or("armour", 0, 9, 0),
            .weapon = weapon,
            .items = read_ids(source, "items", catalog.items),
            .perks = read_perks(source, PerksOf::Hero, catalog)};
}

} // namespace td
