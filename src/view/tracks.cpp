#include "view/tracks.hpp"

#include <map>

namespace td {
namespace {

class TrackLayer {
public:
    TrackLayer(const World& world, const Grid<Terrain>& shown) : world_(world), shown_(shown) {}

    void lay_from(const Door& door) {
        const Point way_out = step_to(door.side);
        const Point middle = world_.floor.rooms[door.room].box.centre();
        // On the door's inner edge.
        const Point sill = door.tiles.centre() + Point{way_out.x < 0 ? 1 : 0, way_out.y < 0 ? 1 : 0};

        Point at = sill;
        while (!room_beyond(at, door.side) && extend(at, door.side)) {
        }

        at = sill;
        // It keeps its heading for as long as that brings it nearer, and goes round what it can.
        Side heading = opposite(door.side);
        const auto advances = [&](Side side) {
            const Point way = step_to(side);
            if (((middle.x - at.x) * way.x) + ((middle.y - at.y) * way.y) <= 0 || !extend(at, side))
                return false;
            heading = side;
            return true;
        };
        while (advances(heading) || std::ranges::any_of(all_sides, advances)) {
        }
    }

    std::vector<TrackPiece> pieces() const {
        std::vector<TrackPiece> all;
        all.reserve(arms_.size());
        for (const auto& [place, arms] : arms_) all.push_back({{place.first, place.second}, arms});
        return all;
    }

private:
    std::optional<RoomId> room_beyond(Point corner, Side side) const {
        return world_.areas.room_at(corner +
                                    Point{std::min(step_to(side).x, 0), std::min(step_to(side).y, 0)});
    }

    bool is_plain_round(Point corner) const {
        for (const Point tile : Rect::at(corner - Point{1, 1}, {2, 2})) {
            if (shown_.at_or(tile, Terrain::Void) != Terrain::Ground) return false;
            const std::optional<RoomId> room = world_.areas.room_at(tile);
            if (room && world_.floor.rooms[*room].kind == RoomKind::Boss) return false;
        }
        return true;
    }

    /// Lays one length and moves to its end, if there is room.
    bool extend(Point& at, Side side) {
        const Point next = at + step_to(side);
        if (!is_plain_round(at) || !is_plain_round(next)) return false;
        arms_[{at.x, at.y}] |= 1U << index_of(side);
        arms_[{next.x, next.y}] |= 1U << index_of(opposite(side));
        at = next;
        return true;
    }

    const World& world_;
    const Grid<Terrain>& shown_;
    std::map<std::pair<int, int>, unsigned> arms_;
};

} // namespace

std::vector<TrackPiece> lay_tracks(const World& world, const Grid<Terrain>& shown) {
    TrackLayer layer(world, shown);
    for (const Door& door : world.floor.doors) {
        if (door.gate != Gate::Secret) layer.lay_from(door);
    }
    return layer.pieces();
}

} // namespace td
