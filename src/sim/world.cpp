#include "sim/world.hpp"

#include "core/overloaded.hpp"
#include "sim/doors.hpp"
#include "sim/exploring.hpp"
#include "sim/loot.hpp"
#include "sim/perks.hpp"
#include "sim/props.hpp"
#include "sim/stations.hpp"

namespace td {
namespace {

void place_marker(Sim sim, const Marker& marker) {
    World& world = sim.world;
    const Point tile = marker.tile;
    std::visit(Overloaded{
                   [&](const mark::Start&) { world.hero.place(centre_of(tile)); },
                   [&](const mark::Exit&) { world.exit = tile; },
                   [&](const mark::Teleporter&) { world.teleporters.add({marker.room, tile}); },
                   [&](const mark::Switch& lever) { world.openers.push_back({tile, lever.opens}); },
                   [&](const mark::Key& key) { world.openers.push_back({tile, key.opens, key.sector}); },
                   [&](const mark::Chest& chest) {
                       world.chests.add(
                           {tile, chest.loot, chest.locked, draw_quality(sim, chest.loot, world.loot_rng)});
                       world.map.set(Rect::at(tile, {1, 1}), Obstacle::Low);
                   },
                   [&](const mark::Ware& ware) { lay_out(sim, ware, tile); },
                   [&](const mark::Enemy&) { world.cleared[marker.room] = false; },
               },
               marker.what);
}

} // namespace

World make_world(const Catalog& catalog, Floor floor, Kit kit, Terms terms) {
    World world{.floor = std::move(floor), .terms = std::move(terms)};
    const Floor& built = world.floor;
    const Sim sim{world, catalog};

    world.areas = Areas(built);
    world.map = TileMap(built.tiles);
    world.prop_at = Grid<std::optional<PropIndex>>(built.tiles.size());
    world.surfaces = Grid<std::optional<PropId>>(built.tiles.size());
    world.combat_rng = Rng(derive(built.seed, "combat", built.number));
    world.loot_rng = Rng(derive(built.seed, "loot", built.number));
    world.seen = IdVector<AreaId, bool>(world.areas.count(), false);
    world.cleared = IdVector<RoomId, bool>(built.rooms.size(), true);
    world.hero = {world.new_body({}), std::move(kit)};

    for (const PropSpot& spot : built.props) place_prop(sim, spot);
    for (const Marker& marker : built.markers) place_marker(sim, marker);
    open_stations(sim);
    hang_doors(world);
    world.hero.footing = world.hero.position;
    explore(world, world.hero);
    refresh_stats(sim, world.hero);
    trigger(sim, world.hero, Trigger::Floor);
    world.events.clear();
    return world;
}

} // namespace td
