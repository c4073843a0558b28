#pragma once

#include "dungeon/graph/deck.hpp"

#include <bitset>

namespace td::graph {

/// Rooms keep this far apart, so a corridor can pass between any two.
constexpr int room_gap = door_width;

/// By their positions in the room's shape.
using Sockets = std::bitset<max_sockets>;

/// Where a room stands.
struct Spot {
    Card card;
    Rect box;
    Sockets taken;
    /// How many those are.
    int doors = 0;

    std::span<const Socket> sockets() const { return usable_sockets(*card.shape); }
    /// Where the mouth of a corridor from that socket can be: a line of points.
    Rect mouths(const Socket& socket) const {
        const Rect wall = socket.wall.moved(box.corner());
        const int slack = door_width - 1;
        switch (socket.side) {
        case Side::North: return {wall.x, wall.y - door_width, wall.w - slack, 1};
        case Side::South: return {wall.x, wall.bottom(), wall.w - slack, 1};
        case Side::West: return {wall.x - door_width, wall.y, 1, wall.h - slack};
        case Side::East: break;
        }
        return {wall.right(), wall.y, 1, wall.h - slack};
    }
};

/// The square that digs a corridor, by its top left tile. A mouth is such a square just outside a door.
constexpr Rect brush_at(Point corner) {
    return Rect::at(corner, {door_width, door_width});
}

/// What the brush covers between two points of a row or a column.
constexpr Rect stroke(Point from, Point to) {
    return brush_at(from).joined(brush_at(to));
}

struct Corridor {
    struct End {
        RoomId room{};
        std::size_t socket = 0;
    };
    std::array<End, 2> ends;
    /// The brush's way from the first end's mouth to the second's: those two, and each bend between.
    std::vector<Point> path;

    /// In tiles, from door to door.
    int length() const;
    int bends() const { return static_cast<int>(path.size()) - 2; }

    bool crosses(Rect area) const;

    template <class Visit>
    void for_each_stroke(Visit visit) const {
        for (std::size_t at = 1; at < path.size(); ++at) visit(stroke(path[at - 1], path[at]));
    }
};

/// The rooms' boxes and the corridors' floors in some part of a layout.
struct Obstacles {
    std::vector<Rect> rooms;
    std::vector<Rect> corridors;

    bool admit_room(Rect box) const { return !any_in(rooms, box.grown(room_gap)) && !any_in(corridors, box); }
    /// A corridor may share its wall with a room or with another corridor.
    bool admit_corridor(Rect floor) const {
        return !any_in(rooms, floor) && !any_in(corridors, floor.grown(1));
    }
    bool admit(const Corridor& corridor) const;
    void add(const Corridor& corridor);

private:
    static bool any_in(const std::vector<Rect>& rects, Rect area) {
        return std::ranges::any_of(rects, [&](Rect rect) { return rect.overlaps(area); });
    }
};

/// Rooms and corridors as rectangles on an endless plane. No tile is touched until all of them stand.
class Layout {
public:
    explicit Layout(const RoomGraph& graph) : spots_(graph.nodes.size()), corridors_(graph.edges.size()) {}

    const IdVector<RoomId, std::optional<Spot>>& spots() const { return spots_; }
    const IdVector<LinkId, std::optional<Corridor>>& corridors() const { return corridors_; }
    const Spot& operator[](RoomId room) const { return *spots_[room]; }

    void put(RoomId room, const Spot& spot) { spots_[room] = spot; }
    /// Its corridors are gone already.
    void remove(RoomId room) { spots_[room].reset(); }
    /// Both its rooms stand. The link may be the next new one.
    void put(LinkId link, Corridor corridor);
    void remove(LinkId link);

    Obstacles obstacles_in(Rect area) const;
    /// Round all rooms; empty if there are none.
    Rect room_bounds() const;

private:
    IdVector<RoomId, std::optional<Spot>> spots_;
    IdVector<LinkId, std::optional<Corridor>> corridors_;
};

/// The tiles between two rectangles, across and down; 0 where they overlap in that direction.
constexpr Point gap_between(Rect a, Rect b) {
    return {std::max({a.x - b.right(), b.x - a.right(), 0}),
            std::max({a.y - b.bottom(), b.y - a.bottom(), 0})};
}

} // namespace td::graph
