#include "sim/areas.hpp"

#include "core/flood.hpp"

namespace td {

Areas::Areas(const Floor& floor) : areas_(floor.tiles.size(), none), thresholds_(floor.rooms.size()) {
    // A floor of one room has no door, but it has a start.
    for (const Marker& marker : floor.markers) {
        if (std::holds_alternative<mark::Start>(marker.what)) thresholds_[marker.room] = marker.tile;
    }
    Grid<Terrain> walled = floor.tiles;
    for (const Door& door : floor.doors) {
        thresholds_[door.room] = door.tiles.corner() - step_to(door.side);
        walled.fill(door.tiles, Terrain::Wall);
    }

    const auto add_area = [&](Point start, const Grid<Terrain>& tiles) {
        const auto area = static_cast<AreaId>(count_++);
        areas_[start] = area;
        flood(start, [&](Point tile, Point /*from*/) {
            if (!is_inside(tiles.at_or(tile, Terrain::Void)) || areas_[tile] != none) return false;
            areas_[tile] = area;
            return true;
        });
    };
    for (const Point threshold : thresholds_) add_area(threshold, walled);
    for (const Door& door : floor.doors) {
        if (!at(door.tiles.corner())) add_area(door.tiles.corner(), floor.tiles);
    }
}

std::optional<AreaId> Areas::at(Point tile) const {
    const AreaId area = areas_.at_or(tile, none);
    return area == none ? std::nullopt : std::optional(area);
}

std::optional<RoomId> Areas::room_of(AreaId area) const {
    return index_of(area) < thresholds_.size() ? std::optional(static_cast<RoomId>(area)) : std::nullopt;
}

std::optional<RoomId> Areas::room_at(Point tile) const {
    return room_of(areas_.at_or(tile, none));
}

} // namespace td
