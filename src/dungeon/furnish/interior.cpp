#include "dungeon/furnish/interior.hpp"

namespace td::furnishing {

Interior::Interior(Floor& floor, const Catalog& catalog, RoomId id, std::vector<Door> doors)
    : floor_(floor), catalog_(catalog), id_(id), doors_(std::move(doors)),
      bare_(TileSet::where(floor.tiles, box(), [](Terrain tile) { return tile == Terrain::Ground; })),
      ground_(TileSet::where(floor.tiles, box(), [](Terrain tile) { return is_walkable(tile); })),
      spare_(bare_), aprons_(box()), kept_clear_(box()) {
    if (const std::optional<TemplateId> design = floor.rooms[id].from_template)
        design_ = &catalog.rooms[*design];
    for (const Door& door : doors_) {
        ground_.remove(door.tiles);
        aprons_.add(apron_of(door.tiles, door.side));
        spare_.remove(apron_of(door.tiles, door.side));
    }
    // An odd room's box can hold corridors and parts of other rooms.
    if (!design_) drop_pockets();
}

std::vector<Point> Interior::spots(SpotKind kind) const {
    if (!design_) return {};
    std::vector<Point> usable = shape()->spots[kind];
    for (Point& spot : usable) spot += box().corner();
    std::erase_if(usable, [&](Point spot) {
        return kept_clear_.contains(spot) || !ground_.contains_all(around(spot, clearance_of(kind)));
    });
    return usable;
}

void Interior::put(PropId prop, Point corner) {
    const PropKind& kind = catalog_.props[prop];
    const Rect tiles = Rect::at(corner, kind.size);
    floor_.props.push_back({prop, corner});
    spare_.remove(tiles);
    if (kind.stature == Stature::Flat) return;
    floor_.tiles.fill(tiles, kind.terrain());
    ground_.remove(tiles);
}

void Interior::drop_pockets() {
    if (doors_.empty()) return;
    ground_ = ground_.joined_to(doors_.front().tiles.corner() - step_to(doors_.front().side));
    spare_ &= ground_;
}

void Interior::keep_clear(Point tile, int rings) {
    kept_clear_.add(around(tile, rings));
    spare_.remove(around(tile, rings));
}

void Interior::mark_at(Point tile, int rings, Marker::What what) {
    keep_clear(tile, rings);
    floor_.markers.push_back({id_, tile, std::move(what)});
}

bool Interior::mark_near(Point wanted, int rings, Marker::What what) {
    const std::optional<Point> tile = rings > 0 ? spare_.shrunk().nearest(wanted) : spare_.nearest(wanted);
    if (tile) mark_at(*tile, rings, std::move(what));
    return tile.has_value();
}

bool Interior::mark(SpotKind kind, Marker::What what) {
    const std::vector<Point> usable = spots(kind);
    if (usable.empty()) return mark_near(box().centre(), clearance_of(kind), std::move(what));
    mark_at(usable.front(), clearance_of(kind), std::move(what));
    return true;
}

} // namespace td::furnishing
