#include "sim/stations.hpp"

#include "core/overloaded.hpp"
#include "sim/effects.hpp"
#include "sim/loot.hpp"

namespace td {
namespace {

const Prop* prop_serving(Sim sim, const Room& room) {
    const Prop* best = nullptr;
    const auto off_centre = [&](const Prop& prop) {
        return manhattan(prop.tiles.centre(), room.box.centre());
    };
    for (const Prop& prop : sim.world.props) {
        if (sim.catalog.props[prop.kind].serves != room.kind || !room.box.overlaps(prop.tiles)) continue;
        if (!best || off_centre(prop) < off_centre(*best)) best = &prop;
    }
    return best;
}

Station::Service service_of(const Catalog& catalog, RoomKind kind, Rng& rng) {
    if (kind == RoomKind::Jail) return catalog.prisoners.draw(rng);
    if (kind == RoomKind::Shrine)
        return static_cast<BargainId>(rng.below(static_cast<int>(catalog.bargains.size())));
    return Lift{};
}

int to_spare(const Catalog& catalog, const Kit& kit, Resource resource) {
    switch (resource) {
    case Resource::Health: return kit.health - 1;
    case Resource::Hearts: return (max_health(catalog, kit) / 2) - 1;
    case Resource::Armour: return kit.armour;
    case Resource::Coins: return kit.coins;
    case Resource::Keys: return kit.keys;
    case Resource::Flares: return kit.flares;
    default: return 0;
    }
}

} // namespace

void open_stations(Sim sim) {
    const Floor& floor = sim.world.floor;
    Rng rng(derive(floor.seed, "stations", floor.number));
    for (const Room& room : floor.rooms) {
        if (const Prop* prop = prop_serving(sim, room))
            sim.world.stations.add({prop->tiles, service_of(sim.catalog, room.kind, rng)});
    }
}

bool can_afford(const Catalog& catalog, const Kit& kit, const Bargain& bargain) {
    return to_spare(catalog, kit, bargain.price.resource) >= bargain.price.amount;
}

void use_station(Sim sim, Hero& hero, StationId id) {
    World& world = sim.world;
    Station& station = world.stations[id];
    const Overloaded serve{
        [&](BargainId offer) {
            const Bargain& bargain = sim.catalog.bargains[offer];
            if (!can_afford(sim.catalog, hero.kit, bargain)) return false;
            give(sim.catalog, hero.kit, bargain.price.resource, -bargain.price.amount);
            queue(world, bargain.effects, cause_of(hero));
            world.announce(Cue::Bargain, centre_of(station.tiles));
            return true;
        },
        [&](const Prisoner& prisoner) {
            drop(sim, prisoner.gift, hero.position);
            world.announce(Cue::Unlock, centre_of(station.tiles));
            world.announce(event::Freed{prisoner}, centre_of(station.tiles));
            return true;
        },
        [&](Lift /*tag*/) {
            const std::optional<LiftSpec>& lift = sim.catalog.floor(world.floor.number)->lift;
            if (!lift) return false;
            // What the floors in between would have given.
            for (const LootId table : lift->gifts) hand_over(sim, hero, table);
            hero.bound_for = lift->to;
            hero.take_stance(Stance::Descending);
            hero.position = centre_of(station.tiles);
            world.announce(Cue::Descend, hero.position);
            return true;
        },
    };
    station.used = std::visit(serve, station.service);
    if (!station.used) world.announce(Cue::Denied, hero.position);
}

} // namespace td
