#include "bot/errands.hpp"

#include "sim/feel.hpp"
#include "sim/loot.hpp"
#include "sim/using.hpp"

namespace td {
namespace {

using Errand = Errands::Errand;

constexpr int after_all_else = 10'000;

void add_door_errands(const World& world, std::vector<Errand>& errands) {
    for (const DoorId id : world.floor.doors.ids()) {
        const Door& door = world.floor.doors[id];
        const Point sill = door.tiles.corner();
        const bool room_seen = world.seen[Areas::of(door.room)];
        const bool passage_seen = world.seen[*world.areas.at(sill)];
        if (world.doors[id].locked) {
            const bool can_unlock = door.gate == Gate::Locked && world.hero.kit.keys > 0;
            if (can_unlock && (room_seen || passage_seen)) errands.push_back({centre_of(door.tiles), true});
        } else if (room_seen && !passage_seen) {
            errands.push_back({centre_of(sill)});
        } else if (passage_seen && !(room_seen && world.cleared[door.room])) {
            const bool boss = world.floor.rooms[door.room].kind == RoomKind::Boss;
            errands.push_back({centre_of(sill - step_to(door.side)), false, boss ? after_all_else : 0});
        }
    }
}

std::vector<Errand> list_errands(const World& world, const Catalog& catalog) {
    const Kit& kit = world.hero.kit;
    std::vector<Errand> errands;
    const auto add_if_seen = [&](Errand errand) {
        if (world.seen[world.areas.at(tile_at(errand.place)).value_or(world.area)]) errands.push_back(errand);
    };
    add_door_errands(world, errands);
    for (const Opener& opener : world.openers) {
        if (!opener.used) add_if_seen({centre_of(opener.tile)});
    }
    for (const Chest& chest : world.chests) {
        if (!chest.opened_at && (!chest.locked || kit.keys > 0)) add_if_seen({centre_of(chest.tile), true});
    }
    for (const Pickup& pickup : world.pickups) {
        if (pickup.flying || pickup.put_down || price_for(world.hero, pickup) > kit.coins ||
            !is_wanted(catalog, kit, pickup.loot))
            continue;
        add_if_seen({pickup.position, needs_press(pickup)});
    }
    if (world.exit) add_if_seen({centre_of(*world.exit), true, 2 * after_all_else});
    return errands;
}

/// To the errand's tile or, since a chest or a door fills its own, to one beside it.
std::optional<int> steps_to(const Trail& from_hero, const Errand& errand) {
    const Point tile = tile_at(errand.place);
    std::optional<int> steps = from_hero.distance(tile);
    for (const Side side : all_sides) {
        if (!steps && errand.needs_use) steps = from_hero.distance(tile + step_to(side));
    }
    return steps;
}

} // namespace

Input Errands::pursue(const World& world, const Catalog& catalog) {
    const Hero& hero = world.hero;
    const bool new_floor = world.tick < std::exchange(last_tick_, world.tick);
    if (new_floor) *this = {};
    if (hero.stance != Stance::Upright) return {};

    std::vector<Errand> errands = list_errands(world, catalog);
    if (journey_ && world.tick > journey_->deadline) given_up_.push_back(journey_->errand.place);
    std::erase_if(errands,
                  [&](const Errand& errand) { return std::ranges::count(given_up_, errand.place) > 0; });
    if (!journey_ || std::ranges::count(errands, journey_->errand.place, &Errand::place) == 0) {
        plan(world, errands);
        if (!journey_) return {};
        if (const std::optional<TeleporterId> pad = short_cut(world)) return {.teleport = pad};
    }

    Input input{.move = journey_->trail.waypoint(world.map, hero.position, feel::hero_feet) - hero.position};
    const std::optional<Usable> usable = find_usable(world, catalog, hero);
    const bool there = journey_->errand.needs_use && usable && usable->at == journey_->errand.place;
    input.pressed[Action::Use] = there || hero.carried;
    return input;
}

void Errands::plan(const World& world, const std::vector<Errand>& errands) {
    const Trail from_hero(world.map, world.map.bounds(), world.hero.position, Mover::Walker);
    const Errand* best = nullptr;
    int best_steps = 0;
    for (const Errand& errand : errands) {
        const std::optional<int> steps = steps_to(from_hero, errand);
        if (!steps || (best && *steps + errand.reluctance >= best_steps + best->reluctance)) continue;
        best = &errand;
        best_steps = *steps;
    }
    journey_.reset();
    if (!best) return;
    constexpr Ticks ample_for_a_step = 30;
    journey_ = {*best, Trail(world.map, world.map.bounds(), best->place, Mover::Walker),
                world.tick + ((best_steps + 10) * ample_for_a_step)};
}

std::optional<TeleporterId> Errands::short_cut(const World& world) const {
    constexpr int worth_it = 12;
    int least = journey_->trail.distance(tile_at(world.hero.position)).value_or(0) - worth_it;
    std::optional<TeleporterId> best;
    for (const TeleporterId id : world.teleporters.ids()) {
        const std::optional<int> steps = journey_->trail.distance(world.teleporters[id].tile);
        if (!world.teleporters[id].lit || !steps || *steps >= least) continue;
        least = *steps;
        best = id;
    }
    return best;
}

} // namespace td
