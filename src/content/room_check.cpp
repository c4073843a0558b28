#include "content/room_check.hpp"

#include "core/flood.hpp"
#include "core/toml.hpp"

#include <fmt/format.h>

namespace td {
namespace {

/// What feet find on a tile when every prop is there. `Open` is the room's one main stretch of floor.
enum class Footing : std::uint8_t { Blocked, GivesWay, Apart, Open };

Grid<Footing> footing_of(const RoomTemplate& room) {
    const RoomShape& shape = room.shapes.front();
    Grid<Footing> footing(shape.tiles.size());
    for (const Point tile : footing.bounds()) {
        if (is_walkable(shape.tiles[tile])) footing[tile] = Footing::Apart;
    }
    for (const PropSlot& slot : shape.slots) {
        const PropChoice& choice = room.choices[slot.choice];
        if (!choice.flat) footing.fill(slot.tiles, choice.gives_way ? Footing::GivesWay : Footing::Blocked);
    }
    for (const ObstacleSlot& slot : shape.obstacles) footing.fill(slot.tiles, Footing::Blocked);

    Grid<Footing> unseen = footing;
    // A hole in the wall is reported, and the checks go on, so the flood may reach the edge.
    const auto enter = [&](Point tile, Point /*from*/) {
        return unseen.contains(tile) && std::exchange(unseen[tile], Footing::Blocked) == Footing::Apart;
    };
    std::vector<Point> largest;
    for (const Point tile : footing.bounds()) {
        if (!enter(tile, tile)) continue;
        std::vector<Point> stretch = flood(tile, enter);
        if (stretch.size() > largest.size()) largest = std::move(stretch);
    }
    for (const Point tile : largest) footing[tile] = Footing::Open;
    return footing;
}

std::string in_column(std::string_view cause, Point tile) {
    return fmt::format("{} (column {})", cause, tile.x + 1);
}

void check_walls(const Grid<Terrain>& tiles, const Toml& grid) {
    for (const Point tile : tiles.bounds()) {
        if (!is_inside(tiles[tile])) continue;
        for (const Point near : around(tile, 1)) {
            if (tiles.at_or(near, Terrain::Void) != Terrain::Void) continue;
            report_at_tile(grid, tiles.contains(near) ? near : tile, "there is a hole in the wall");
        }
    }
}

void check_socket(const Socket& socket, const Grid<Footing>& footing, const Toml& grid) {
    const Point inward = step_to(opposite(socket.side));
    for (const Point wall : socket.wall) {
        Point tile = wall + inward;
        const Rect apron = apron_of(socket.wall, socket.side);
        while (apron.contains(tile) && footing.at_or(tile, Footing::Blocked) == Footing::GivesWay)
            tile += inward;
        if (footing.at_or(tile, Footing::Blocked) != Footing::Open) {
            report_at_tile(grid, wall, "this socket is blocked");
            return;
        }
    }
}

bool is_clear(const Grid<Footing>& footing, Point centre, int clearance) {
    for (const Point tile : around(centre, clearance)) {
        if (footing.at_or(tile, Footing::Blocked) != Footing::Open) return false;
    }
    return true;
}

void check_spots(const RoomShape& shape, const Grid<Footing>& footing, const Toml& grid) {
    for (const SpotKind kind : all_of_enum<SpotKind>()) {
        for (const Point spot : shape.spots[kind]) {
            if (is_clear(footing, spot, clearance_of(kind))) continue;
            const bool cut_off = footing[spot] != Footing::Open;
            const auto* fault = cut_off ? "is cut off from the room" : "needs free tiles all round it";
            report_at_tile(grid, spot, fmt::format("this {} spot {}", name_of(kind), fault));
        }
    }
}

void check_space(const Grid<Footing>& footing, const Toml& grid) {
    for (const Point tile : footing.bounds()) {
        if (is_clear(footing, tile, clearance_of(SpotKind::Teleporter))) return;
    }
    grid.report("a room needs 3x3 free tiles somewhere, for a teleporter");
}

} // namespace

void fail_at_tile(const Toml& grid, Point tile, std::string_view cause) {
    grid.fail_at_row(tile.y, in_column(cause, tile));
}

void report_at_tile(const Toml& grid, Point tile, std::string_view cause) {
    grid.report_at_row(tile.y, in_column(cause, tile));
}

void check_room(const RoomTemplate& room, const Toml& grid) {
    const RoomShape& shape = room.shapes.front();
    check_walls(shape.tiles, grid);
    if (shape.sockets.empty()) grid.report("a room needs at least one socket");

    const Grid<Footing> footing = footing_of(room);
    for (const Socket& socket : shape.sockets) check_socket(socket, footing, grid);
    check_spots(shape, footing, grid);
    check_space(footing, grid);

    const bool is_shop = std::ranges::count(room.kinds, RoomKind::Shop) > 0;
    if (is_shop && shape.spots[SpotKind::Ware].empty()) grid.report("a shop needs spots for its wares");
}

} // namespace td
