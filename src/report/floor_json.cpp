#include "report/floor_json.hpp"

#include "core/overloaded.hpp"
#include "report/floor_letters.hpp"
#include "report/json.hpp"

namespace td {
namespace {

constexpr int format_version = 1;

/// Sets keys one by one: nested braces would make a list for each pair, which is slow.
class Object {
public:
    Object() { fields().reserve(10); }

    template <class T>
    Object& with(const char* key, T&& value) {
        fields().emplace(key, Json(std::forward<T>(value)));
        return *this;
    }
    Object& at(Point tile) { return with("x", tile.x).with("y", tile.y); }
    Object& over(Rect tiles) { return at(tiles.corner()).with("w", tiles.w).with("h", tiles.h); }
    Json done() { return std::move(json_); }

private:
    Json::object_t& fields() { return json_.get_ref<Json::object_t&>(); }

    Json json_ = Json::object();
};

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

template <class Id, class T>
Json name_or_null(const Table<Id, T>& table, std::optional<Id> id) {
    return id ? Json(table.name(*id)) : Json();
}

template <class Items, class Describe>
Json list_of(const Items& items, Describe describe) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(describe(item));
    return list;
}

Json json_of(const Catalog& catalog, RoomId id, const Room& room) {
    return Object()
        .with("id", id)
        .with("kind", name_of(room.kind))
        .over(room.box)
        .with("node", text_or_null(room.node))
        .with("template", name_or_null(catalog.rooms, room.from_template))
        .done();
}

Json json_of(const Link& link) {
    return Object()
        .with("from", link.from)
        .with("to", link.to)
        .with("gate", name_of(link.gate))
        .with("origin", name_of(link.origin))
        .with("length", link.length)
        .done();
}

Json json_of(DoorId id, const Door& door) {
    return Object()
        .with("id", id)
        .with("room", door.room)
        .over(door.tiles)
        .with("gate", name_of(door.gate))
        .done();
}

Json json_of(const Catalog& catalog, const Marker& marker) {
    Object object;
    object.with("kind", kind_of(marker)).with("room", marker.room).at(marker.tile);
    std::visit(Overloaded{
                   [&](const mark::Switch& opener) { object.with("opens", opener.opens); },
                   [&](const mark::Key& key) { object.with("opens", key.opens); },
                   [&](mark::Chest chest) {
                       object.with("loot", catalog.loot.name(chest.loot)).with("locked", chest.locked);
                   },
                   [&](mark::Ware ware) {
                       object.with("loot", catalog.loot.name(ware.loot)).with("for_sale", ware.for_sale);
                   },
                   [&](mark::Enemy spot) {
                       object.with("enemy", catalog.enemies.name(spot.enemy)).with("wave", spot.wave);
                   },
                   [](const auto& /*plain*/) {},
               },
               marker.what);
    return object.done();
}

Json json_of(const Catalog& catalog, PropSpot spot) {
    return Object()
        .with("kind", catalog.props.name(spot.prop))
        .over(Rect::at(spot.tile, catalog.props[spot.prop].size))
        .done();
}

} // namespace

std::string floor_json(const Catalog& catalog, const Floor& floor) {
    const auto room = [&](RoomId id) { return json_of(catalog, id, floor.rooms[id]); };
    const auto door = [&](DoorId id) { return json_of(id, floor.doors[id]); };
    const auto named = [&](const auto& thing) { return json_of(catalog, thing); };
    return one_line(Object()
                        .with("format", format_version)
                        .with("seed", std::to_string(number_of(floor.seed)))
                        .with("floor", floor.number)
                        .with("generator", name_of(floor.generator))
                        .with("flow", text_or_null(floor.flow))
                        .with("boss", name_or_null(catalog.enemies, floor.boss))
                        .with("tiles", rows_of(floor.tiles))
                        .with("rooms", list_of(floor.rooms.ids(), room))
                        .with("links", list_of(floor.links, [](const Link& link) { return json_of(link); }))
                        .with("doors", list_of(floor.doors.ids(), door))
                        .with("markers", list_of(floor.markers, named))
                        .with("props", list_of(floor.props, named))
                        .done());
}

} // namespace td
