// What the shipped templates promise beyond the checker's rules: they place easily and play fairly.
#include "core/flood.hpp"
#include "core/screen.hpp"
#include "support/content.hpp"

#include <gtest/gtest.h>

#include <set>

namespace td {
namespace {

constexpr std::array graph_floors{1, 2, 4, 6};

/// Calls `check(room, shape)` for each template that a graph floor may draw.
template <class Check>
void for_each_room(Check check) {
    const auto& rooms = game_catalog().rooms;
    for (const TemplateId id : rooms.ids()) {
        const RoomTemplate& room = rooms[id];
        const auto draws_it = [&](int floor) { return room.serves(room.kinds.front(), floor); };
        SCOPED_TRACE(rooms.name(id));
        if (std::ranges::any_of(graph_floors, draws_it)) check(room, room.shapes.front());
    }
}

/// Every place where a door can be cut, as a fixed socket.
std::vector<Socket> doors_of(const RoomShape& shape) {
    std::vector<Socket> doors;
    for (const Socket& socket : shape.sockets) {
        const Point size = is_north_or_south(socket.side) ? Point{door_width, 1} : Point{1, door_width};
        for (const Point tile : socket.wall) {
            const Rect door = Rect::at(tile, size);
            if (door.clipped(socket.wall) == door) doors.push_back({socket.side, door});
        }
    }
    return doors;
}

/// The tiles that something as wide as a door can walk over from that door, with every prop drawn.
Grid<Terrain> swept_from(const Socket& door, const RoomTemplate& room) {
    Grid<Terrain> tiles = room.shapes.front().tiles;
    tiles.fill(door.wall, Terrain::Ground);
    const Rect apron = apron_of(door.wall, door.side);
    for (const PropSlot& slot : room.shapes.front().slots) {
        const PropChoice& choice = room.choices[slot.choice];
        const bool left_out = choice.gives_way && slot.tiles.overlaps(apron);
        if (!choice.flat && !left_out) tiles.fill(slot.tiles, Terrain::Solid);
    }

    Grid<Terrain> swept(tiles.size());
    Grid<char> seen(tiles.size());
    const auto enter = [&](Point corner, Point /*from*/) {
        const Rect body = Rect::at(corner, {door_width, door_width});
        for (const Point tile : body) {
            if (!is_walkable(tiles.at_or(tile, Terrain::Void))) return false;
        }
        swept.fill(body, Terrain::Ground);
        return std::exchange(seen[corner], 1) == 0;
    };
    const Point start = door.wall.joined(door.wall.moved(step_to(opposite(door.side)))).corner();
    if (enter(start, start)) flood(start, enter);
    return swept;
}

TEST(RoomDesign, EveryGraphFloorHasStandardRoomsOfEveryKindButHubsAndArenas) {
    for (const int floor : graph_floors) {
        for (const RoomKind kind : all_of_enum<RoomKind>()) {
            const bool may_be_large = kind == RoomKind::Hub || kind == RoomKind::Boss;
            const auto count = std::ranges::count_if(game_catalog().rooms, [&](const RoomTemplate& room) {
                return room.serves(kind, floor) &&
                       (may_be_large || room.shapes.front().tiles.size() == standard_room);
            });
            EXPECT_GE(count, kind == RoomKind::Fight ? 25 : 2) << name_of(kind) << " on floor " << floor;
        }
    }
}

TEST(RoomDesign, EveryRoomOpensOnFourSidesAndAHubHasEightSockets) {
    for_each_room([](const RoomTemplate& room, const RoomShape& shape) {
        std::set<Side> sides;
        for (const Socket& socket : shape.sockets) sides.insert(socket.side);
        EXPECT_EQ(sides.size(), all_sides.size());
        EXPECT_GE(shape.sockets.size(), room.kinds.front() == RoomKind::Hub ? 8 : 4);
    });
}

TEST(RoomDesign, AWayAsWideAsADoorLeadsFromEveryDoorToEverySpot) {
    for_each_room([](const RoomTemplate& room, const RoomShape& shape) {
        for (const Socket& door : doors_of(shape)) {
            const Grid<Terrain> swept = swept_from(door, room);
            const auto reached = [&](Point spot) { return is_walkable(swept[spot]); };
            for (const std::vector<Point>& spots : shape.spots.values) {
                EXPECT_TRUE(std::ranges::all_of(spots, reached)) << door.wall.x << ", " << door.wall.y;
            }
        }
    });
}

TEST(RoomDesign, NoEnemyStandsInADoorwayAndFourStandFarFromAnyDoor) {
    constexpr int near = 4;
    for_each_room([](const RoomTemplate& room, const RoomShape& shape) {
        if (room.kinds.front() != RoomKind::Fight && room.kinds.front() != RoomKind::Hub) return;
        const std::vector<Point>& spots = shape.spots[SpotKind::Enemy];
        const auto count_in = [&](Rect area) {
            return std::ranges::count_if(spots, [&](Point spot) { return area.contains(spot); });
        };
        for (const Socket& door : doors_of(shape)) {
            EXPECT_EQ(count_in(apron_of(door.wall, door.side)), 0);
            EXPECT_GE(std::ssize(spots) - count_in(door.wall.grown(near)), 4);
        }
    });
}

} // namespace
} // namespace td
