#pragma once

#include "content/enemy.hpp"
#include "content/obstacle.hpp"
#include "core/grid.hpp"

#include <string>
#include <vector>

namespace td {

/// A stretch of a template's outer wall that can take one door, anywhere along it.
struct Socket {
    Side side;
    /// On the edge of the template's box. A fixed socket is exactly one door wide.
    Rect wall;
};

/// Props that give way leave this many tiles free inside a door.
constexpr int apron_depth = 2;

/// The longest side of any room, so that a row of its tiles fits in one word.
constexpr int max_room_side = 64;

/// The tiles just inside a door or socket on that side of a room.
constexpr Rect apron_of(Rect wall, Side side) {
    const Point inward = step_to(opposite(side));
    return wall.moved(inward).joined(wall.moved(inward * apron_depth));
}

/// Where a prop may stand.
struct PropSlot {
    Rect tiles;
    /// A position in the template's `choices`.
    std::uint8_t choice = 0;
};

/// Where a chance tile or an obstacle group may lie.
struct ObstacleSlot {
    Rect tiles;
    std::shared_ptr<const ObstacleChoice> choice;
};

/// A room as drawn, or mirrored.
struct RoomShape {
    /// Walls included, sockets shut. An L-shaped room has void in a corner of its box.
    /// There is ground under the props, which are drawn when the room is furnished.
    Grid<Terrain> tiles;
    std::vector<Socket> sockets;
    /// Those of one choice lie together.
    std::vector<PropSlot> slots;
    std::vector<ObstacleSlot> obstacles;
    EnumArray<SpotKind, std::vector<Point>> spots;
};

struct RoomTemplate {
    std::vector<RoomKind> kinds;
    std::vector<std::string> tags;
    /// The numbers of the floors that may draw it, unless all may.
    std::optional<std::vector<int>> floors;
    int weight = 0;
    /// The kind of enemy that the room was made for.
    std::optional<EnemyRole> led_by;
    std::vector<PropChoice> choices;
    /// As drawn, then mirrored if it may be.
    std::vector<RoomShape> shapes;

    bool has_all(std::span<const std::string> wanted) const {
        return std::ranges::all_of(wanted,
                                   [&](const std::string& tag) { return std::ranges::count(tags, tag) > 0; });
    }

    bool is_for(int floor_number) const { return !floors || std::ranges::count(*floors, floor_number) > 0; }
    bool serves(RoomKind kind, int floor_number) const {
        return std::ranges::count(kinds, kind) > 0 && is_for(floor_number);
    }
};

RoomTemplate read_room_template(const Toml& source, const Catalog& catalog);

} // namespace td
