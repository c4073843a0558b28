#include "bot/wants.hpp"

#include "sim/doors.hpp"
#include "sim/framing.hpp"
#include "sim/loot.hpp"

namespace td {
namespace {

using Urgency = Errand::Urgency;

bool is_seen(const World& world, Point tile) {
    return world.seen[world.areas.at(tile).value_or(world.area)];
}

/// The tiles just inside a door's room.
Rect threshold_of(const Door& door) {
    return door.tiles.moved(step_to(opposite(door.side)));
}

/// The tiles at a door that the hero has yet to set foot on, if it has been to just one side.
std::optional<Rect> frontier_at(const World& world, const Door& door) {
    const bool room_done = world.seen[Areas::of(door.room)] && world.cleared[door.room];
    if (room_done == is_seen(world, door.tiles.corner())) return std::nullopt;
    return room_done ? door.tiles : threshold_of(door);
}

class Wants {
public:
    Wants(const World& world, const Catalog& catalog)
        : world_(world), catalog_(catalog), kit_(world.hero.kit) {}

    std::vector<Errand> list(const Noticed& noticed) && {
        for (const DoorId id : world_.floor.doors.ids()) consider(id, noticed.cracks.contains(id));
        for (const Opener& opener : world_.openers) {
            if (!opener.used && is_seen(world_, opener.tile)) errands_.push_back({centre_of(opener.tile)});
        }
        for (const Chest& chest : world_.chests) {
            if (!chest.opened_at && is_seen(world_, chest.tile)) open(centre_of(chest.tile), chest.locked);
        }
        for (const Pickup& pickup : world_.pickups) {
            if (noticed.pickups.contains(pickup.id)) consider(pickup);
        }
        if (world_.exit && is_seen(world_, *world_.exit))
            errands_.push_back({centre_of(*world_.exit), Action::Use, Urgency::Exit});
        return std::move(errands_);
    }

private:
    void open(Vec place, bool locked) {
        if (locked && kit_.keys == 0 && world_.hero.stats[Stat::FreeLocks] <= 0) {
            lacks_key_ = true;
        } else {
            errands_.push_back({place, Action::Use});
        }
    }

    void consider(DoorId id, bool crack_seen) {
        const Door& door = world_.floor.doors[id];
        if (!world_.doors[id].locked) {
            const bool to_boss =
                world_.floor.rooms[door.room].kind == RoomKind::Boss && !world_.cleared[door.room];
            if (const std::optional<Rect> frontier = frontier_at(world_, door))
                errands_.push_back(
                    {centre_of(frontier->corner()), {}, to_boss ? Urgency::Boss : Urgency::Now});
        } else if (crack_seen && kit_.flares > 0) {
            errands_.push_back(
                {centre_of(door.tiles), Action::Flare, kit_.flares > 1 ? Urgency::Now : Urgency::AfterBoss});
        } else if (door.gate == Gate::Locked &&
                   (world_.seen[Areas::of(door.room)] || is_seen(world_, door.tiles.corner()))) {
            open(centre_of(door.tiles), true);
        }
    }

    void consider(const Pickup& pickup) {
        if (pickup.flying || pickup.put_down || price_for(world_.hero, pickup) > kit_.coins) return;
        const auto* supply = std::get_if<SupplyId>(&pickup.loot);
        if (comes_by_itself(world_, catalog_, pickup)) return;
        const std::optional<Urgency> urgency =
            supply ? need_for(catalog_.supplies[*supply], pickup.price > 0) : need_for_gear(pickup);
        if (urgency && is_wanted(catalog_, kit_, pickup.loot)) {
            errands_.push_back(
                {pickup.position, needs_press(pickup) ? std::optional(Action::Use) : std::nullopt, *urgency});
        }
    }

    std::optional<Urgency> need_for(const Supply& supply, bool for_sale) const {
        const auto only_if = [](bool needed, Urgency urgency) {
            return needed ? std::optional(urgency) : std::nullopt;
        };
        switch (supply.resource) {
        case Resource::Health: {
            const bool wasteful = max_health(catalog_, kit_) - kit_.health < supply.amount;
            if (for_sale) return only_if(!wasteful, Urgency::Healing);
            return wasteful ? Urgency::BeforeBoss : Urgency::Now;
        }
        case Resource::Keys: return for_sale ? only_if(lacks_key_, Urgency::Healing) : Urgency::Now;
        case Resource::Armour: return for_sale ? Urgency::BeforeBoss : Urgency::Now;
        default: return only_if(!for_sale, Urgency::Now);
        }
    }

    std::optional<Urgency> need_for_gear(const Pickup& pickup) const {
        const auto* item = std::get_if<ItemId>(&pickup.loot);
        const std::optional<ItemId> held = active_item(catalog_, kit_);
        if (item && held && catalog_.items[*item].active &&
            catalog_.items[*item].quality <= catalog_.items[*held].quality)
            return std::nullopt;
        return pickup.price > 0 ? Urgency::Shopping : Urgency::Now;
    }

    const World& world_;
    const Catalog& catalog_;
    const Kit& kit_;
    std::vector<Errand> errands_;
    bool lacks_key_ = false;
};

} // namespace

void Noticed::add_what_shows(const World& world) {
    const Rect screen = framing(world, world.hero.position);
    for (const Pickup& pickup : world.pickups) {
        if (screen.contains(pickup.position.floor()) && is_seen(world, tile_at(pickup.position)))
            pickups.insert(pickup.id);
    }
    for (const DoorId id : world.floor.doors.ids()) {
        const Door& door = world.floor.doors[id];
        if (is_crack_at_hand(world, door) && screen.overlaps(door.tiles.scaled(tile_size))) cracks.insert(id);
    }
}

std::vector<Errand> list_errands(const World& world, const Catalog& catalog, const Noticed& noticed) {
    return Wants(world, catalog).list(noticed);
}

TileMap known_ground(const World& world) {
    TileMap known = world.map;
    for (const Door& door : world.floor.doors) {
        if (const std::optional<Rect> frontier = frontier_at(world, door))
            known.set(*frontier, Obstacle::Tall);
    }
    return known;
}

} // namespace td
