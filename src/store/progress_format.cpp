#include "store/progress_format.hpp"

#include "sim/doors.hpp"
#include "sim/props.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

/// The tiles of those things that `test` holds for.
template <class Things, class Test>
Json tiles_where(const Things& things, Test test) {
    Json tiles = Json::array();
    for (const auto& thing : things) {
        if (std::invoke(test, thing)) tiles.push_back(json_of(thing.tile));
    }
    return tiles;
}

template <class Id, class T, class Test>
Json ids_where(const IdVector<Id, T>& things, Test test) {
    Json ids = Json::array();
    for (const Id id : things.ids()) {
        if (test(things[id])) ids.push_back(id);
    }
    return ids;
}

/// One tile of each, which outlasts any change to how areas are numbered.
Json json_of_seen(const World& world) {
    IdVector<AreaId, bool> unlisted = world.seen;
    Json tiles = Json::array();
    for (const Point tile : world.map.bounds()) {
        const std::optional<AreaId> area = world.areas.at(tile);
        if (!area || !unlisted[*area]) continue;
        unlisted[*area] = false;
        tiles.push_back(json_of(tile));
    }
    return tiles;
}

Json json_of_changed_props(const World& world, const Catalog& catalog) {
    Json list = Json::array();
    for (const Prop& prop : world.props) {
        const auto& breaks = catalog.props[prop.kind].breaks;
        const int damage = breaks && !prop.gone ? breaks->health - prop.health : 0;
        if (!prop.gone && !prop.flipped && damage == 0) continue;
        list.push_back({{"prop", catalog.props.name(prop.kind)},
                        {"tile", json_of(prop.tiles.corner())},
                        {"gone", prop.gone},
                        {"damage", damage},
                        {"flipped", prop.flipped ? Json(name_of(*prop.flipped)) : Json()}});
    }
    return list;
}

Json json_of_station(const Station& station, const Catalog& catalog) {
    Json json{{"tile", json_of(station.tiles.corner())}, {"used", station.used}};
    if (const auto* bargain = std::get_if<BargainId>(&station.service))
        json["bargain"] = catalog.bargains.name(*bargain);
    if (const auto* one = std::get_if<Prisoner>(&station.service)) {
        json["prisoner"] = {{"origin", catalog.prisoners.origins.name(one->origin)},
                            {"trade", catalog.prisoners.trades.name(one->trade)},
                            {"look", catalog.clips.name(one->look)},
                            {"voice", catalog.prisoners.voices.name(one->voice)},
                            {"gift", catalog.loot.name(one->gift)}};
    }
    return json;
}

Json json_of_pickup(const Pickup& pickup, const World& world, const Catalog& catalog) {
    // One on its way to the hero may be over a pit.
    const Vec at = pickup.flying ? world.hero.footing : pickup.position;
    return {{"loot", id_of(catalog, pickup.loot)},
            {"at", json_of(at.floor())},
            {"price", pickup.price},
            {"put_down", pickup.put_down}};
}

struct Restoring {
    const Field& source;
    World& world;
    const Catalog& catalog;

    Point tile(const Field& field) const { return field.point(world.map.bounds()); }
    Vec place(const Field& field) const { return Vec::of(field.point(world.map.bounds().scaled(tile_size))); }

    template <class Things, class Thing>
    void flag_listed(std::string_view key, Things& things, bool Thing::* flag) const {
        for (const Field& listed : source[key].items()) {
            for (Thing& thing : things) thing.*flag |= thing.tile == tile(listed);
        }
    }

    void ways() const {
        for (const Field& room : source["cleared"].items())
            world.cleared[room.index<RoomId>(world.cleared.size())] = true;
        if (const std::optional<Field> rooms = source.find("left_hurt")) {
            for (const Field& room : rooms->items())
                world.left_hurt.push_back(room.index<RoomId>(world.cleared.size()));
        }
        for (const Field& door : source["unlocked"].items()) {
            const auto id = door.index<DoorId>(world.doors.size());
            unlock(world, id);
            world.doors[id].unlocked_at = long_ago;
        }
        for (const Field& seen : source["seen"].items()) {
            if (const std::optional<AreaId> area = world.areas.at(tile(seen))) world.seen[*area] = true;
        }
        flag_listed("lit", world.teleporters, &Teleporter::lit);
        flag_listed("trodden", world.openers, &Opener::used);
        world.revealed = source["revealed"].flag();
    }

    void prop(const Field& saved) const {
        const std::optional<PropId> id = saved["prop"].among(catalog.props);
        const Point corner = tile(saved["tile"]);
        for (const PropIndex index : world.props.ids()) {
            Prop& one = world.props[index];
            const PropKind& kind = catalog.props[one.kind];
            if (one.kind != id || one.tiles.corner() != corner) continue;
            if (kind.breaks) one.health = std::max(one.health - saved["damage"].integer(), 1);
            if (const auto side = saved.find("flipped"); side && kind.flipped[side->choice<Side>()])
                flip_prop(world, index, side->choice<Side>());
            if (saved["gone"].flag()) remove_prop({world, catalog}, index);
        }
    }

    void chest(const Field& saved) const {
        for (Chest& one : world.chests) {
            if (one.tile != tile(saved["tile"])) continue;
            one.quality = saved["quality"].integer(1, best_quality);
            if (saved["opened"].flag()) one.opened_at = long_ago;
        }
    }

    /// Where the saved offer names something that is gone, the one that the new world drew stands in.
    void station(const Field& saved) const {
        for (Station& one : world.stations) {
            if (one.tiles.corner() != tile(saved["tile"])) continue;
            one.used = saved["used"].flag();
            auto* bargain = std::get_if<BargainId>(&one.service);
            if (bargain) *bargain = saved["bargain"].among(catalog.bargains).value_or(*bargain);
            if (auto* held = std::get_if<Prisoner>(&one.service)) prisoner(saved["prisoner"], *held);
        }
    }

    void prisoner(const Field& saved, Prisoner& one) const {
        one = {saved["origin"].among(catalog.prisoners.origins).value_or(one.origin),
               saved["trade"].among(catalog.prisoners.trades).value_or(one.trade),
               saved["look"].among(catalog.clips).value_or(one.look),
               saved["voice"].among(catalog.prisoners.voices).value_or(one.voice),
               saved["gift"].among(catalog.loot).value_or(one.gift)};
    }

    void pickup(const Field& saved) const {
        constexpr int dearest = 100'000;
        const std::optional<Loot> loot = find_loot(catalog, saved["loot"].text());
        if (!loot) return;
        Pickup lying{world.new_body(place(saved["at"])), *loot, saved["price"].integer(0, dearest)};
        lying.put_down = saved["put_down"].flag();
        world.pickups.push_back(lying);
    }

    void hero() const {
        const Field saved = source["hero_at"];
        const Vec at = place(saved);
        const std::optional<AreaId> area = world.areas.at(tile_at(at));
        if (!area) saved.fail("is in a wall");
        world.hero.place(at);
        world.hero.footing = at;
        world.area = *area;
    }
};

} // namespace

Json json_of_progress(const World& world, const Catalog& catalog) {
    const auto chest = [](const Chest& one) {
        return Json{
            {"tile", json_of(one.tile)}, {"quality", one.quality}, {"opened", one.opened_at.has_value()}};
    };
    const auto station = [&](const Station& one) { return json_of_station(one, catalog); };
    const auto pickup = [&](const Pickup& one) { return json_of_pickup(one, world, catalog); };
    return {{"tick", world.tick},
            {"combat_stream", std::to_string(world.combat_rng.position())},
            {"loot_stream", std::to_string(world.loot_rng.position())},
            {"hero_at", json_of(world.hero.footing.floor())},
            {"cleared", ids_where(world.cleared, [](bool cleared) { return cleared; })},
            {"left_hurt", world.left_hurt},
            {"unlocked", ids_where(world.doors, [](const DoorState& door) { return !door.locked; })},
            {"seen", json_of_seen(world)},
            {"revealed", world.revealed},
            {"lit", tiles_where(world.teleporters, &Teleporter::lit)},
            {"trodden", tiles_where(world.openers, &Opener::used)},
            {"props", json_of_changed_props(world, catalog)},
            {"chests", json_list(world.chests, chest)},
            {"stations", json_list(world.stations, station)},
            {"pickups", json_list(world.pickups, pickup)}};
}

void restore_progress(const Field& source, Sim sim) {
    World& world = sim.world;
    const Restoring restore{source, world, sim.catalog};
    world.tick = source["tick"].integer();
    world.pickups.clear();
    restore.ways();
    for (const Field& prop : source["props"].items()) restore.prop(prop);
    for (const Field& chest : source["chests"].items()) restore.chest(chest);
    for (const Field& station : source["stations"].items()) restore.station(station);
    for (const Field& pickup : source["pickups"].items()) restore.pickup(pickup);
    restore.hero();

    // Arriving, breaking and unlocking have had their effects once already.
    world.pending.clear();
    world.events.clear();
    world.combat_rng = Rng::at(source["combat_stream"].wide());
    world.loot_rng = Rng::at(source["loot_stream"].wide());
}

} // namespace td
