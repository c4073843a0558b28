#pragma once

// What the hero, its items, its weapon and their synergies do to the rules.

#include "sim/world.hpp"

namespace td {

/// Calls `visit(perks, item)` for each set of perks that counts now. Only an item's come with its id.
template <class Visit>
void for_each_perks(const Catalog& catalog, const Kit& kit, Visit visit) {
    constexpr std::optional<ItemId> no_item;
    const WeaponId weapon = kit.weapon().kind;
    visit(catalog.heroes[kit.hero].perks, no_item);
    visit(catalog.weapons[weapon].perks, no_item);
    for (const ItemId item : kit.items) visit(catalog.items[item].perks, std::optional(item));
    for (const Synergy& synergy : catalog.synergies) {
        if (synergy.weapon == weapon && completes(kit, synergy)) visit(synergy.perks, no_item);
    }
}

/// Runs the boosts down by a tick.
void age_boosts(Hero& hero);
/// Works out Hero::stats afresh.
void refresh_stats(Sim sim, Hero& hero);

/// Lets all the hero's perks answer something that happened, perhaps to an enemy.
void trigger(Sim sim, Hero& hero, Trigger what, const Cause& cause, const Enemy* enemy = nullptr);
/// For something that happened where the hero stands.
void trigger(Sim sim, Hero& hero, Trigger what);
/// Lets only the gear that was just taken answer.
void trigger_pickup(Sim sim, Hero& hero, Loot gear);

/// On a press, if it is ready.
void use_active_item(Sim sim, Hero& hero);

} // namespace td
