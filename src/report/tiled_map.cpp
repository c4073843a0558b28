#include "report/tiled_map.hpp"

#include "core/screen.hpp"
#include "dungeon/paint.hpp"
#include "report/json.hpp"

namespace td {
namespace {

/// Hands out the ids, which Tiled wants unique across the map.
class Layers {
public:
    void add_tiles(const Grid<TileId>& tiles) {
        begin("tiles", "tilelayer", true);
        layers_.back().update(
            {{"width", tiles.width()}, {"height", tiles.height()}, {"data", tiles.cells()}});
    }

    void begin_objects(std::string_view name) {
        begin(name, "objectgroup", false);
        layers_.back()["objects"] = Json::array();
    }

    void add_object(std::string_view type, std::string_view name, Rect tiles) {
        const Rect box = tiles.scaled(tile_size);
        layers_.back()["objects"].push_back({{"id", ++objects_},
                                             {"type", type},
                                             {"name", name},
                                             {"x", box.x},
                                             {"y", box.y},
                                             {"width", box.w},
                                             {"height", box.h},
                                             {"rotation", 0},
                                             {"visible", true}});
    }

    void put_in(Json& map) && {
        map["nextlayerid"] = layers_.size() + 1;
        map["nextobjectid"] = objects_ + 1;
        map["layers"] = std::move(layers_);
    }

private:
    void begin(std::string_view name, std::string_view type, bool visible) {
        layers_.push_back({{"id", layers_.size() + 1},
                           {"name", name},
                           {"type", type},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1},
                           {"visible", visible}});
    }

    Json layers_ = Json::array();
    int objects_ = 0;
};

Grid<TileId> painted(const Floor& floor, const Theme& theme) {
    Grid<Terrain> shown = floor.tiles;
    for (const Door& door : floor.doors) {
        if (door.gate == Gate::Secret) shown.fill(false_wall(door), Terrain::Wall);
    }
    Grid<TileId> ids(shown.size());
    for (const Point tile : ids.bounds()) ids[tile] = paint(floor, theme, shown, tile);
    return ids;
}

Layers layers_of(const Catalog& catalog, const Floor& floor) {
    Layers layers;
    layers.add_tiles(painted(floor, catalog.themes[floor.theme]));
    layers.begin_objects("rooms");
    for (const Room& room : floor.rooms) layers.add_object(name_of(room.kind), room.node, room.box);
    layers.begin_objects("doors");
    for (const Door& door : floor.doors) layers.add_object(name_of(door.gate), "", door.tiles);
    layers.begin_objects("markers");
    for (const Marker& marker : floor.markers) {
        const auto* spot = std::get_if<mark::Enemy>(&marker.what);
        layers.add_object(kind_of(marker), spot ? catalog.enemies.name(spot->enemy) : "",
                          Rect::at(marker.tile, {1, 1}));
    }
    layers.begin_objects("props");
    for (const PropSpot& spot : floor.props)
        layers.add_object(catalog.props.name(spot.prop), "",
                          Rect::at(spot.tile, catalog.props[spot.prop].size));
    return layers;
}

Json tile_set(const std::string& name, const std::filesystem::path& sheet) {
    return {{"firstgid", 1},
            {"name", name},
            {"image", sheet.generic_string()},
            {"imagewidth", sheet_tiles.x * tile_size},
            {"imageheight", sheet_tiles.y * tile_size},
            {"tilewidth", tile_size},
            {"tileheight", tile_size},
            {"columns", sheet_tiles.x},
            {"tilecount", sheet_tiles.x * sheet_tiles.y},
            {"margin", 0},
            {"spacing", 0}};
}

} // namespace

std::string tiled_map(const Catalog& catalog, const Floor& floor, const std::filesystem::path& sheet) {
    Json map{{"type", "map"},
             {"version", "1.8"},
             {"orientation", "orthogonal"},
             {"renderorder", "right-down"},
             {"infinite", false},
             {"width", floor.tiles.width()},
             {"height", floor.tiles.height()},
             {"tilewidth", tile_size},
             {"tileheight", tile_size},
             {"tilesets", Json::array({tile_set(catalog.themes.name(floor.theme), sheet)})}};
    layers_of(catalog, floor).put_in(map);
    return one_line(map);
}

} // namespace td
