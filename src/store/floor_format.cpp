#include "store/floor_format.hpp"

#include "content/catalog.hpp"
#include "core/overloaded.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

/// In the order of Terrain.
constexpr std::string_view terrain_letters = " #~O%.^";

std::string letter_of(Terrain terrain) {
    return {terrain_letters[index_of(terrain)]};
}

Json json_of_tiles(const Grid<Terrain>& tiles) {
    std::vector<std::string> rows(tiles.height());
    for (const Point tile : tiles.bounds()) rows[tile.y] += terrain_letters[index_of(tiles[tile])];
    return rows;
}

Json json_of_marker(const Marker& marker, const Catalog& catalog) {
    const Overloaded spell{
        [](const mark::Start&) { return Json::object(); },
        [](const mark::Exit&) { return Json::object(); },
        [](const mark::Teleporter&) { return Json::object(); },
        [](const mark::Switch& lever) { return Json{{"opens", lever.opens}}; },
        [](const mark::Key& key) { return Json{{"opens", key.opens}, {"sector", key.sector}}; },
        [&](const mark::Chest& chest) {
            return Json{{"loot", catalog.loot.name(chest.loot)}, {"locked", chest.locked}};
        },
        [&](const mark::Ware& ware) {
            return Json{{"loot", catalog.loot.name(ware.loot)}, {"for_sale", ware.for_sale}};
        },
        [&](const mark::Enemy& spot) {
            return Json{{"enemy", catalog.enemies.name(spot.enemy)}, {"wave", spot.wave}};
        },
    };
    Json json = std::visit(spell, marker.what);
    json["kind"] = kind_of(marker);
    json["room"] = marker.room;
    json["tile"] = json_of(marker.tile);
    return json;
}

Grid<Terrain> read_tiles(const Field& source) {
    const std::vector<std::string> rows = source.texts();
    const auto is_ragged = [&](const std::string& row) { return row.size() != rows.front().size(); };
    if (rows.empty() || std::ranges::any_of(rows, is_ragged)) source.fail("is not a rectangle");
    Grid<Terrain> tiles({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (const Point tile : tiles.bounds()) {
        const std::size_t terrain = terrain_letters.find(rows[tile.y][tile.x]);
        if (terrain == std::string_view::npos) source.fail("holds an unknown letter");
        tiles[tile] = static_cast<Terrain>(terrain);
    }
    return tiles;
}

std::uint8_t read_sector(const Field& source) {
    constexpr std::size_t most_sectors = 3;
    return source["sector"].index<std::uint8_t>(most_sectors);
}

/// Fills a floor one part at a time, checking each against the parts before it.
struct FloorReader {
    const Catalog& catalog;
    Floor& floor;

    RoomId room_id(const Field& source) const { return source.index<RoomId>(floor.rooms.size()); }

    void add_room(const Field& source) const {
        Room room{source["kind"].choice<RoomKind>(), source["box"].rect(floor.tiles.bounds()),
                  source["node"].text()};
        if (const std::optional<Field> design = source.find("template"))
            room.from_template = design->among(catalog.rooms);
        const auto shape = source["shape"].index<std::uint8_t>(UINT8_MAX + 1);
        if (room.from_template && shape < catalog.rooms[*room.from_template].shapes.size())
            room.shape = shape;
        floor.rooms.add(room);
    }

    void add_link(const Field& source) const {
        floor.links.add({room_id(source["from"]), room_id(source["to"]), source["gate"].choice<Gate>(),
                         source["origin"].choice<LinkOrigin>(), source["length"].integer()});
    }

    void add_door(const Field& source) const {
        const RoomId room = room_id(source["room"]);
        const Door door{room, source["tiles"].rect(floor.rooms[room].box), source["side"].choice<Side>(),
                        source["gate"].choice<Gate>(), read_sector(source)};
        if (!floor.rooms[room].box.contains(door.tiles.corner() - step_to(door.side)))
            source["side"].fail("leads into the room");
        floor.doors.add(door);
    }

    void add_marker(const Field& source) const {
        const RoomId room = room_id(source["room"]);
        if (const std::optional<Marker::What> what = read_mark(source))
            floor.markers.push_back({room, source["tile"].point(floor.tiles.bounds()), *what});
    }

    /// A prop whose footprint has changed might now block the way, so it goes as a missing one does.
    void add_prop(const Field& source) const {
        const Rect tiles = source["tiles"].rect(floor.tiles.bounds());
        const std::string terrain = source["terrain"].text();
        const std::optional<PropId> id = source["prop"].among(catalog.props);
        if (id && catalog.props[*id].size == tiles.size() &&
            letter_of(catalog.props[*id].terrain()) == terrain) {
            floor.props.push_back({*id, tiles.corner()});
        } else if (terrain != letter_of(Terrain::Ground)) {
            floor.tiles.fill(tiles, Terrain::Ground);
        }
    }

    std::optional<Marker::What> read_mark(const Field& source) const {
        const std::string kind = source["kind"].text();
        if (kind == "start") return mark::Start{};
        if (kind == "exit") return mark::Exit{};
        if (kind == "teleporter") return mark::Teleporter{};
        if (kind == "switch") return mark::Switch{read_doors(source["opens"])};
        if (kind == "key") return mark::Key{read_doors(source["opens"]), read_sector(source)};
        if (kind == "enemy") {
            const std::optional<EnemyId> enemy = source["enemy"].among(catalog.enemies);
            if (!enemy) return std::nullopt;
            return mark::Enemy{*enemy, source["wave"].integer()};
        }
        if (kind != "chest" && kind != "ware") source["kind"].fail("is no kind of marker");
        const std::optional<LootId> loot = source["loot"].among(catalog.loot);
        if (!loot) return std::nullopt;
        if (kind == "chest") return mark::Chest{*loot, source["locked"].flag()};
        return mark::Ware{*loot, source["for_sale"].flag()};
    }

    std::vector<DoorId> read_doors(const Field& list) const {
        std::vector<DoorId> doors;
        for (const Field& door : list.items()) doors.push_back(door.index<DoorId>(floor.doors.size()));
        return doors;
    }
};

} // namespace

Json json_of(const Floor& floor, const Catalog& catalog) {
    const auto room = [&](const Room& one) {
        return Json{{"kind", name_of(one.kind)},
                    {"box", json_of(one.box)},
                    {"node", one.node},
                    {"template", one.from_template ? Json(catalog.rooms.name(*one.from_template)) : Json()},
                    {"shape", one.shape}};
    };
    const auto link = [](const Link& one) {
        return Json{{"from", one.from},
                    {"to", one.to},
                    {"gate", name_of(one.gate)},
                    {"origin", name_of(one.origin)},
                    {"length", one.length}};
    };
    const auto door = [](const Door& one) {
        return Json{{"room", one.room},
                    {"tiles", json_of(one.tiles)},
                    {"side", name_of(one.side)},
                    {"gate", name_of(one.gate)},
                    {"sector", one.sector}};
    };
    const auto marker = [&](const Marker& one) { return json_of_marker(one, catalog); };
    const auto prop = [&](const PropSpot& spot) {
        const PropKind& kind = catalog.props[spot.prop];
        return Json{{"prop", catalog.props.name(spot.prop)},
                    {"tiles", json_of(Rect::at(spot.tile, kind.size))},
                    {"terrain", letter_of(kind.terrain())}};
    };
    return {{"seed", std::to_string(number_of(floor.seed))},
            {"number", floor.number},
            {"generator", name_of(floor.generator)},
            {"flow", floor.flow},
            {"boss", floor.boss ? Json(catalog.enemies.name(*floor.boss)) : Json()},
            {"theme", catalog.themes.name(floor.theme)},
            {"tiles", json_of_tiles(floor.tiles)},
            {"rooms", json_list(floor.rooms, room)},
            {"links", json_list(floor.links, link)},
            {"doors", json_list(floor.doors, door)},
            {"markers", json_list(floor.markers, marker)},
            {"props", json_list(floor.props, prop)}};
}

Floor read_floor(const Field& source, const Catalog& catalog) {
    const FloorSpec* spec = catalog.floor(source["number"].integer());
    if (!spec) source["number"].fail("is no floor of this game");
    const std::optional<Field> boss = source.find("boss");
    Floor floor{.seed = Seed{source["seed"].wide()},
                .number = spec->number,
                .generator = source["generator"].choice<Generator>(),
                .flow = source["flow"].text(),
                .boss = boss ? boss->among(catalog.enemies) : std::nullopt,
                .theme = source["theme"].among(catalog.themes).value_or(spec->theme),
                .tiles = read_tiles(source["tiles"])};
    const FloorReader reader{catalog, floor};
    for (const Field& room : source["rooms"].items()) reader.add_room(room);
    if (floor.rooms.empty()) source["rooms"].fail("is empty");
    for (const Field& link : source["links"].items()) reader.add_link(link);
    for (const Field& door : source["doors"].items()) reader.add_door(door);
    for (const Field& marker : source["markers"].items()) reader.add_marker(marker);
    for (const Field& prop : source["props"].items()) reader.add_prop(prop);
    return floor;
}

} // namespace td
