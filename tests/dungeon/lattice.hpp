#pragma once

#include "dungeon/floor.hpp"
#include "support/content.hpp"

namespace td {

/// Builds a floor of bare rooms in rows and columns, with straight corridors between neighbours.
class Lattice {
public:
    Lattice(Point cells, Point room_size, int gap)
        : room_size_(room_size), pitch_(room_size + Point{gap, gap}) {
        floor.tiles = Grid<Terrain>({cells.x * pitch_.x, cells.y * pitch_.y}, Terrain::Void);
    }

    RoomId room(RoomKind kind, Point cell) {
        const Rect box = Rect::at({cell.x * pitch_.x, cell.y * pitch_.y}, room_size_);
        dig(box.grown(-1));
        return floor.rooms.add({kind, box});
    }

    /// Returns the door of `from`, which has the gate. The door of `to` is the next.
    DoorId join(RoomId from, RoomId to, Gate gate = Gate::Open) {
        const Point way = floor.rooms[to].box.corner() - floor.rooms[from].box.corner();
        const Side across = way.x > 0 ? Side::East : Side::West;
        const Side along = way.y > 0 ? Side::South : Side::North;
        const Side side = way.x != 0 ? across : along;
        dig(gap_in(from, side).joined(gap_in(to, opposite(side))));
        floor.links.add({from, to, gate});
        const DoorId gated = floor.doors.add({from, gap_in(from, side), side, gate});
        floor.doors.add({to, gap_in(to, opposite(side)), opposite(side)});
        return gated;
    }

    /// Ground, with walls where it would touch the void.
    void dig(Rect ground) {
        for (const Point tile : ground.grown(1)) {
            if (floor.tiles[tile] == Terrain::Void) floor.tiles[tile] = Terrain::Wall;
        }
        floor.tiles.fill(ground, Terrain::Ground);
    }

    /// A tile of the floor, given from a room's corner.
    Point at(RoomId room, Point tile) const { return floor.rooms[room].box.corner() + tile; }

    Floor floor;

private:
    Rect gap_in(RoomId room, Side side) const {
        const Rect box = floor.rooms[room].box;
        const Point middle = box.centre() - Point{1, 1};
        if (is_north_or_south(side))
            return {middle.x, side == Side::North ? box.y : box.bottom() - 1, door_width, 1};
        return {side == Side::West ? box.x : box.right() - 1, middle.y, 1, door_width};
    }

    Point room_size_;
    Point pitch_;
};

} // namespace td
