#include "dungeon/proof/checks.hpp"

#include <fmt/format.h>

namespace td::proof {
namespace {

bool holds(Rect outer, Rect inner) {
    return !inner.empty() && outer.encloses(inner);
}

Fault check_doorway(const Floor& floor, const Door& door) {
    const Point out = step_to(door.side);
    const Point along = step_along(door.side);
    const Point first = door.tiles.corner();
    const auto terrain = [&](Point tile) { return floor.tiles.at_or(tile, Terrain::Void); };

    if (!holds(floor.rooms[door.room].box, door.tiles) ||
        door.tiles.size() != Point{1, 1} + along * (door_width - 1) ||
        terrain(first - along) != Terrain::Wall || terrain(first + along * door_width) != Terrain::Wall) {
        return fmt::format("{} does not fill a gap in the wall of {}", name_of(door),
                           name_of(floor.rooms[door.room]));
    }
    for (const Point tile : door.tiles.moved(out).joined(door.tiles.moved(Point{} - out))) {
        if (!is_walkable(terrain(tile)))
            return fmt::format("{} is blocked at {}", name_of(door), place_of(tile));
    }
    return std::nullopt;
}

/// Whether two doors stand in each other's way, which only those that are back to back may.
bool clash(const Door& door, const Door& other) {
    const Point out = step_to(door.side);
    if (other.tiles == door.tiles.moved(out) && other.side == opposite(door.side)) return false;
    return other.tiles.overlaps(door.tiles.moved(out).joined(door.tiles.moved(Point{} - out)));
}

/// The first two things that `meet`, found by a sweep from left to right. Only those whose rectangles overlap
/// or touch are compared.
template <class Things, class Thing, class Meet>
std::optional<std::pair<const Thing*, const Thing*>> first_pair(const Things& things, Rect Thing::* rect,
                                                                Meet meet) {
    std::vector<const Thing*> sorted;
    sorted.reserve(things.size());
    for (const Thing& thing : things) sorted.push_back(&thing);
    std::ranges::sort(sorted, {}, [&](const Thing* thing) { return std::pair((thing->*rect).x, thing); });
    for (auto one = sorted.begin(); one != sorted.end(); ++one) {
        for (auto other = one + 1; other != sorted.end() && ((*other)->*rect).x <= ((*one)->*rect).right();
             ++other) {
            if (meet(**one, **other)) return std::pair(*one, *other);
        }
    }
    return std::nullopt;
}

/// The room that each area is the inside of.
using Owners = IdVector<RegionId, std::optional<RoomId>>;

/// A room keeps within its box. So does ground that no door leads to, which is scenery.
Fault check_extents(const Survey& survey, const Owners& owner) {
    const auto& rooms = survey.floor.rooms;
    for (const Regions::Run& run : survey.areas.runs()) {
        const auto holds_run = [&](const Room& room) { return holds(room.box, run.tiles()); };
        if (const std::optional<RoomId> room = owner[run.region]) {
            if (holds_run(rooms[*room])) continue;
            return fmt::format("{} leaves its box in row {}", name_of(rooms[*room]), run.y);
        }
        if (survey.mouths[run.region].empty() && std::ranges::none_of(rooms, holds_run)) {
            return fmt::format("the corridor at {} has no door", place_of(run.tiles().corner()));
        }
    }
    return std::nullopt;
}

} // namespace

Fault check_boxes(const Floor& floor) {
    for (const Room& room : floor.rooms) {
        if (!holds(floor.tiles.bounds(), room.box)) return fmt::format("{} is off the map", name_of(room));
    }
    if (floor.generator != Generator::Graph) return std::nullopt;
    const auto overlap = [](const Room& one, const Room& other) { return one.box.overlaps(other.box); };
    const auto rooms = first_pair(floor.rooms, &Room::box, overlap);
    if (!rooms) return std::nullopt;
    return fmt::format("{} overlaps {}", name_of(*rooms->first), name_of(*rooms->second));
}

Fault check_doorways(const Floor& floor) {
    for (const Door& door : floor.doors) {
        if (Fault fault = check_doorway(floor, door)) return fault;
    }
    const auto doors = first_pair(floor.doors, &Door::tiles, [](const Door& one, const Door& other) {
        return clash(one, other) || clash(other, one);
    });
    if (!doors) return std::nullopt;
    return fmt::format("{} is in the way of {}", name_of(*doors->first), name_of(*doors->second));
}

Fault check_void(const Survey& survey) {
    const Grid<Terrain>& tiles = survey.floor.tiles;
    for (const Regions::Run& run : survey.areas.runs()) {
        const Rect near = run.tiles().grown(1);
        if (!holds(tiles.bounds(), near)) {
            return fmt::format("the ground from {} runs off the map", place_of({run.left, run.y}));
        }
        for (int y = near.y; y < near.bottom(); ++y) {
            const std::span<const Terrain> row = tiles.row(y).subspan(near.x, near.w);
            const auto hole = std::find(row.begin(), row.end(), Terrain::Void);
            if (hole == row.end()) continue;
            return fmt::format("the ground touches the void at {}",
                               place_of({near.x + static_cast<int>(hole - row.begin()), y}));
        }
    }
    return std::nullopt;
}

Fault check_sealed_rooms(const Survey& survey) {
    const Floor& floor = survey.floor;
    Owners owner(survey.areas.limit());
    for (const DoorId id : floor.doors.ids()) {
        const Door& door = floor.doors[id];
        const Room& room = floor.rooms[door.room];
        const RegionId area = survey.areas[id].inner;
        if (!survey.mouths[area].empty() || owner[area].value_or(door.room) != door.room) {
            return fmt::format("{} has a way out that is no door", name_of(room));
        }
        owner[area] = door.room;

        const DoorId first = *survey.first_door[door.room];
        if (survey.footing[id].inner != survey.footing[first].inner) {
            return fmt::format("{} is cut off from {} in {}", name_of(door), name_of(floor.doors[first]),
                               name_of(room));
        }
    }
    return check_extents(survey, owner);
}

} // namespace td::proof
