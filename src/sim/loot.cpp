#include "sim/loot.hpp"

#include "core/overloaded.hpp"
#include "sim/effects.hpp"
#include "sim/spots.hpp"

namespace td {
namespace {

constexpr Point pickup_half{3, 3};

bool is_taken(const World& world, Loot loot) {
    const Kit& kit = world.hero.kit;
    return std::ranges::any_of(kit.weapons,
                               [&](const HeldWeapon& held) { return Loot(held.kind) == loot; }) ||
           std::ranges::any_of(kit.items, [&](ItemId item) { return Loot(item) == loot; }) ||
           std::ranges::any_of(world.pickups, [&](const Pickup& lying) { return lying.loot == loot; });
}

template <class Id, class T>
std::optional<Loot> draw_gear(World& world, const Table<Id, T>& gear, const LootTable& table) {
    Weighted<Id> unfound;
    for (const Id id : gear.ids()) {
        if (!is_taken(world, id)) unfound.add(id, gear[id].frequency);
    }
    if (unfound.empty()) return table.otherwise;
    return unfound.draw(world.loot_rng);
}

/// Calls `take` with each thing drawn.
template <class Take>
void draw_loot(Sim sim, LootId id, Take take) {
    using Drawn = std::optional<Loot>;
    const LootTable& table = sim.catalog.loot[id];
    const Overloaded resolve{
        [](LootTable::Nothing) -> Drawn { return std::nullopt; },
        [](SupplyId supply) -> Drawn { return supply; },
        [&](LootTable::AnyWeapon) { return draw_gear(sim.world, sim.catalog.weapons, table); },
        [&](LootTable::AnyItem) { return draw_gear(sim.world, sim.catalog.items, table); },
    };
    for (int draws = sim.world.loot_rng.within(table.draws); draws > 0; --draws) {
        if (const Drawn loot = std::visit(resolve, table.entries.draw(sim.world.loot_rng))) take(*loot);
    }
}

void move(Sim sim, const Hero& hero, Pickup& pickup, bool settled) {
    const World& world = sim.world;
    const auto* supply = std::get_if<SupplyId>(&pickup.loot);
    const bool magnetic = supply && sim.catalog.supplies[*supply].magnetic && !needs_press(pickup);
    if (magnetic && settled && !world.fight && world.areas.at(tile_at(pickup.position)) == world.area) {
        pickup.flying = true;
    }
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

} // namespace

const Label& label_of(const Catalog& catalog, Loot loot) {
    return std::visit(Overloaded{
                          [&](SupplyId id) -> const Label& { return catalog.supplies[id].label; },
                          [&](WeaponId id) -> const Label& { return catalog.weapons[id].label; },
                          [&](ItemId id) -> const Label& { return catalog.items[id].label; },
                      },
                      loot);
}

void drop(Sim sim, LootId table, Vec at) {
    World& world = sim.world;
    draw_loot(sim, table, [&](Loot loot) {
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
    draw_loot(sim, ware.loot, [&](Loot loot) {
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

void gain(Sim sim, Hero& hero, Loot loot) {
    std::visit(Overloaded{
                   [&](SupplyId id) {
                       const Supply& supply = sim.catalog.supplies[id];
                       give(sim.catalog, hero.kit, supply.resource, supply.amount);
                       sim.world.announce(Show{.sound = supply.sound}, hero.position);
                   },
                   [&](WeaponId id) {
                       add_weapon(sim.catalog, hero.kit, id);
                       hero.reloading = hero.charge = 0;
                   },
                   [&](ItemId id) {
                       hero.kit.items.push_back(id);
                       trigger_item(sim, id, Trigger::Pickup, cause_of(hero));
                   },
               },
               loot);
    if (!std::holds_alternative<SupplyId>(loot)) sim.world.announce(Cue::Gear, hero.position);
    sim.world.announce(event::Gained{loot}, hero.position);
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
