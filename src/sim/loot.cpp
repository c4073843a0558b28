#include "sim/loot.hpp"

#include "core/overloaded.hpp"
#include "sim/perks.hpp"
#include "sim/spots.hpp"

namespace td {
namespace {

constexpr Point pickup_half{3, 3};

bool is_taken(const World& world, Loot loot) {
    return holds(world.hero.kit, loot) ||
           std::ranges::any_of(world.pickups, [&](const Pickup& lying) { return lying.loot == loot; });
}

/// Whether this gear is all that the kit lacks for some synergy.
bool would_complete(const Catalog& catalog, const Kit& kit, Loot gear) {
    return std::ranges::any_of(catalog.synergies, [&](const Synergy& synergy) {
        const auto partnered = [&](auto has) { return std::ranges::any_of(synergy.partners, has); };
        if (gear == Loot(synergy.weapon)) return partnered([&](Loot partner) { return holds(kit, partner); });
        return partnered([&](Loot partner) { return partner == gear; }) && holds(kit, synergy.weapon) &&
               !completes(kit, synergy);
    });
}

/// Of that quality or, once all of those are found, of any.
template <class Id, class T>
std::optional<Loot> draw_gear(Sim sim, const Table<Id, T>& gear, const LootTable& table, int quality,
                              Rng& rng) {
    constexpr int lean = 2;
    World& world = sim.world;
    Weighted<Id> unfound;
    for (const Id id : gear.ids()) {
        if (!is_taken(world, id) && std::ranges::count(world.terms.withheld, Loot(id)) == 0)
            unfound.add(id,
                        gear[id].frequency * (would_complete(sim.catalog, world.hero.kit, id) ? lean : 1));
    }
    if (unfound.empty()) return table.otherwise;
    const Weighted<Id> fitting = unfound.only([&](Id id) { return gear[id].quality == quality; });
    return (fitting.empty() ? unfound : fitting).draw(rng);
}

/// Calls `take` with each thing drawn.
template <class Take>
void draw_loot(Sim sim, LootId id, Rng& rng, std::optional<int> given_quality, Take take) {
    const int quality = given_quality ? *given_quality : draw_quality(sim, id, rng);
    using Drawn = std::optional<Loot>;
    const LootTable& table = sim.catalog.loot[id];
    const Overloaded resolve{
        [](LootTable::Nothing) -> Drawn { return std::nullopt; },
        [](SupplyId supply) -> Drawn { return supply; },
        [&](LootTable::AnyWeapon) { return draw_gear(sim, sim.catalog.weapons, table, quality, rng); },
        [&](LootTable::AnyItem) { return draw_gear(sim, sim.catalog.items, table, quality, rng); },
    };
    for (int draws = rng.within(table.draws); draws > 0; --draws) {
        if (const Drawn loot = std::visit(resolve, table.entries.draw(rng))) take(*loot);
    }
}

void move(Sim sim, const Hero& hero, Pickup& pickup, bool settled) {
    const World& world = sim.world;
    if (settled && !world.fight && comes_by_itself(world, sim.catalog, pickup)) pickup.flying = true;
    if (pickup.flying) {
        const Fixed speed = std::min<Fixed>(pickup.velocity.length() + Fixed::ratio(1, 4), 7);
        pickup.velocity = (hero.position - pickup.position).at_most(speed);
        pickup.position += pickup.velocity;
    } else if (!pickup.velocity.is_zero()) {
        pickup.position =
            world.map.slide(pickup.position, pickup.velocity, pickup_half, Mover::Walker).position;
        pickup.velocity = pickup.velocity * Fixed::ratio(9, 10);
    }
}

void take_item(Sim sim, Hero& hero, ItemId item) {
    Kit& kit = hero.kit;
    const std::optional<ItemId> held = active_item(sim.catalog, kit);
    if (held && sim.catalog.items[item].active) {
        std::erase(kit.items, *held);
        Pickup left{sim.world.new_body(drop_spot(sim.world, hero.position)), *held};
        left.dropped_at = sim.world.tick;
        left.put_down = true;
        sim.world.pickups.push_back(left);
    }
    kit.items.push_back(item);
    kit.health = std::min(kit.health, max_health(sim.catalog, kit));
}

void take_gear(Sim sim, Hero& hero, Loot gear, bool is_new) {
    const Kit before = hero.kit;
    if (const auto* weapon = std::get_if<WeaponId>(&gear)) {
        add_weapon(sim.catalog, hero.kit, *weapon);
        hero.reloading = hero.charge = 0;
    } else {
        take_item(sim, hero, std::get<ItemId>(gear));
    }
    refresh_stats(sim, hero);
    if (is_new) trigger_pickup(sim, hero, gear);
    sim.world.announce(Cue::Gear, hero.position);
    for (const SynergyId id : sim.catalog.synergies.ids()) {
        const Synergy& synergy = sim.catalog.synergies[id];
        if (completes(hero.kit, synergy) && !completes(before, synergy))
            sim.world.announce(event::Joined{id}, hero.position);
    }
}

} // namespace

int price_for(const Hero& hero, const Pickup& pickup) {
    constexpr Percent deepest_discount = 75;
    return ((pickup.price * (100 - std::min(hero.stats[Stat::Discount], deepest_discount))) + 99) / 100;
}

Rng prize_stream(const World& world, std::string_view source, std::size_t number) {
    return Rng(derive(derive(world.floor.seed, "prizes", world.floor.number), source, number));
}

bool holds_gear(const LootTable& table) {
    return std::ranges::any_of(table.entries, [](const auto& entry) {
        return std::holds_alternative<LootTable::AnyWeapon>(entry.value) ||
               std::holds_alternative<LootTable::AnyItem>(entry.value);
    });
}

int draw_quality(Sim sim, LootId table, Rng& rng) {
    return holds_gear(sim.catalog.loot[table])
               ? sim.catalog.floor(sim.world.floor.number)->prizes.quality.draw(rng)
               : 1;
}

void hand_over(Sim sim, Hero& hero, LootId table) {
    draw_loot(sim, table, sim.world.loot_rng, std::nullopt, [&](Loot loot) { gain(sim, hero, loot); });
}

void drop(Sim sim, LootId table, Vec at) {
    drop(sim, table, at, sim.world.loot_rng);
}

void drop(Sim sim, LootId table, Vec at, Rng& rng, std::optional<int> quality) {
    constexpr std::size_t most_pickups = 2000;
    World& world = sim.world;
    if (world.pickups.size() >= most_pickups) return;
    draw_loot(sim, table, rng, quality, [&](Loot loot) {
        Pickup pickup{world.new_body(drop_spot(world, at)), loot};
        const Angle direction{world.combat_rng.below(Angle::full)};
        const Fixed speed = Fixed::ratio(world.combat_rng.between(3, 14), 10);
        // Gear stays on its tile, clear of the chest or the coins that it came with.
        if (!needs_press(pickup)) pickup.velocity = Vec::polar(direction, speed);
        pickup.dropped_at = world.tick;
        world.pickups.push_back(pickup);
    });
}

void lay_out(Sim sim, const mark::Ware& ware, Point tile) {
    const std::size_t first = sim.world.pickups.size();
    draw_loot(sim, ware.loot, sim.world.loot_rng, std::nullopt, [&](Loot loot) {
        const int price = ware.for_sale ? label_of(sim.catalog, loot).price : 0;
        Pickup pickup{sim.world.new_body(centre_of(tile)), loot, price};
        // A hoard spreads out in a spiral.
        const int earlier = static_cast<int>(sim.world.pickups.size() - first);
        if (earlier > 0)
            pickup.velocity = Vec::polar(Angle::degrees(137) * earlier, Fixed::ratio(6 + earlier, 10));
        sim.world.pickups.push_back(pickup);
    });
}

bool is_wanted(const Catalog& catalog, const Kit& kit, Loot loot) {
    const auto* supply = std::get_if<SupplyId>(&loot);
    return !supply || has_room_for(catalog, kit, catalog.supplies[*supply].resource);
}

bool needs_press(const Pickup& pickup) {
    return pickup.price > 0 || !std::holds_alternative<SupplyId>(pickup.loot);
}

bool comes_by_itself(const World& world, const Catalog& catalog, const Pickup& pickup) {
    return !needs_press(pickup) && catalog.supplies[std::get<SupplyId>(pickup.loot)].magnetic &&
           world.areas.at(tile_at(pickup.position)) == world.area;
}

void gain(Sim sim, Hero& hero, Loot loot, bool is_new) {
    sim.world.announce(event::Gained{loot}, hero.position);
    const auto* id = std::get_if<SupplyId>(&loot);
    if (!id) {
        take_gear(sim, hero, loot, is_new);
        return;
    }
    const Supply& supply = sim.catalog.supplies[*id];
    give(sim.catalog, hero.kit, supply.resource, supply.amount);
    sim.world.announce(Show{.sound = supply.sound}, hero.position);
    if (supply.resource == Resource::Coins) trigger(sim, hero, Trigger::Coin);
}

void gather(Sim sim, Hero& hero) {
    constexpr Fixed reach = 10;
    // Long enough for the player to see what fell.
    constexpr Ticks settling = 20;
    const auto is_settled = [&](const Pickup& pickup) {
        return sim.world.since(pickup.dropped_at) >= settling;
    };

    for (Pickup& pickup : sim.world.pickups) move(sim, hero, pickup, is_settled(pickup));
    if (hero.stance == Stance::Dead) return;
    std::erase_if(sim.world.pickups, [&](const Pickup& pickup) {
        const bool taken = (pickup.position - hero.position).within(reach) && is_settled(pickup) &&
                           !needs_press(pickup) && is_wanted(sim.catalog, hero.kit, pickup.loot);
        if (taken) gain(sim, hero, pickup.loot);
        return taken;
    });
}

} // namespace td
