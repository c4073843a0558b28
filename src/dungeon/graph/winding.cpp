#include "dungeon/graph/winding.hpp"

namespace td::graph {
namespace {

/// Further than any corridor strays.
constexpr int fence_length = 1000;

/// Grows clockwise round a room, from its north-west corner.
std::int16_t bearing(const Socket& socket) {
    const Point along = step_to(all_sides[(index_of(socket.side) + 1) % all_sides.size()]);
    return static_cast<std::int16_t>((2 * max_room_side * static_cast<int>(socket.side)) +
                                     (socket.wall.x * along.x) + (socket.wall.y * along.y));
}

} // namespace

Doorways::Doorways(const Site& site, RoomId room, const Spot& spot)
    : links_(site.graph.nodes[room].links), corners_(site.plan.corners[room]),
      sockets_(spot.sockets().size()) {
    // Most rooms are on no loop, and have no use for the rest.
    taken_ = spot.taken;
    if (corners_.empty()) return;
    std::ranges::transform(spot.sockets(), bearings_.begin(), bearing);
    for (const LinkId link : links_) {
        const std::optional<Corridor>& corridor = site.layout.corridors()[link];
        if (corridor) note(link, corridor->ends[corridor->ends[0].room == room ? 0 : 1].socket);
    }
}

void Doorways::note(LinkId link, std::size_t socket) {
    used_[std::ranges::find(links_, link) - links_.begin()] = static_cast<std::uint8_t>(socket);
    taken_[socket] = true;
    for (const Corner& corner : corners_) {
        const std::optional<std::size_t> in = socket_of(corner.in);
        const std::optional<std::size_t> out = socket_of(corner.out);
        if (in && out) inside_ |= wedge(*out, *in);
    }
}

std::optional<std::size_t> Doorways::socket_of(LinkId link) const {
    return used_[std::ranges::find(links_, link) - links_.begin()];
}

Sockets Doorways::wedge(std::size_t out, std::size_t in) const {
    const bool wraps = bearings_[in] < bearings_[out];
    std::uint64_t between = 0;
    for (std::size_t socket = 0; socket < sockets_; ++socket) {
        const bool after = bearings_[socket] > bearings_[out];
        const bool before = bearings_[socket] < bearings_[in];
        if (wraps ? after || before : after && before) between |= std::uint64_t{1} << socket;
    }
    return between;
}

bool Doorways::has_free_neighbour(std::size_t socket, bool clockwise) const {
    for (std::size_t other = 0; other < sockets_; ++other) {
        if (other == socket || shut()[other]) continue;
        if (((clockwise ? wedge(socket, other) : wedge(other, socket)) & taken_).none()) return true;
    }
    return false;
}

bool Doorways::suits(LinkId link, std::size_t socket) const {
    Sockets lost;
    for (const Corner& corner : corners_) {
        if (corner.in != link && corner.out != link) continue;
        const bool leaves = corner.out == link;
        if (const std::optional<std::size_t> other = socket_of(leaves ? corner.in : corner.out)) {
            lost |= leaves ? wedge(socket, *other) : wedge(*other, socket);
        } else if (!has_free_neighbour(socket, leaves)) {
            return false;
        }
    }
    const std::size_t open_links = links_.size() - taken_.count();
    return (lost & taken_).none() && sockets_ - (shut() | lost).count() >= open_links;
}

Sockets Doorways::barred_for(LinkId link) const {
    Sockets barred = shut();
    if (corners_.empty()) return barred;
    for (std::size_t socket = 0; socket < sockets_; ++socket) {
        barred[socket] = barred[socket] || !suits(link, socket);
    }
    return barred;
}

Rect fence_on(const Layout& layout, Side side) {
    const Point out = step_to(side);
    const auto reach = [&](Rect rect) {
        return std::max((rect.x * out.x) + (rect.y * out.y),
                        (rect.right() * out.x) + (rect.bottom() * out.y));
    };
    Obstacles all = layout.obstacles_in(layout.room_bounds().grown(fence_length));
    all.rooms.insert(all.rooms.end(), all.corridors.begin(), all.corridors.end());
    const Point post = std::ranges::max_element(all.rooms, {}, reach)->corner();
    return stroke(post, post + out * fence_length);
}

bool runs_clockwise(const Site& site, const Face& face) {
    // The shoelace formula, through the middles of the rooms and along the corridors.
    std::int64_t twice_area = 0;
    RoomId before = face.back();
    Point at = site.layout[before].box.centre();
    const auto go_to = [&](Point next) {
        twice_area += (std::int64_t{at.x} * next.y) - (std::int64_t{next.x} * at.y);
        at = next;
    };
    for (const RoomId room : face) {
        const Corridor& corridor = *site.layout.corridors()[*site.graph.link_between(before, room)];
        if (corridor.ends[0].room == before) {
            std::for_each(corridor.path.begin(), corridor.path.end(), go_to);
        } else {
            std::for_each(corridor.path.rbegin(), corridor.path.rend(), go_to);
        }
        go_to(site.layout[room].box.centre());
        before = room;
    }
    return twice_area > 0;
}

} // namespace td::graph
