#include "dungeon/graph/enclosure.hpp"

namespace td::graph {
namespace {

/// Through the middles of the loop's rooms and along its corridors.
std::vector<Point> outline_of(const Site& site, const Face& face) {
    std::vector<Point> outline;
    outline.reserve(4 * face.size());
    RoomId before = face.back();
    for (const RoomId room : face) {
        const Corridor& corridor = *site.layout.corridors()[*site.graph.link_between(before, room)];
        if (corridor.ends[0].room == before) {
            outline.insert(outline.end(), corridor.path.begin(), corridor.path.end());
        } else {
            outline.insert(outline.end(), corridor.path.rbegin(), corridor.path.rend());
        }
        outline.push_back(site.layout[room].box.centre());
        before = room;
    }
    return outline;
}

/// Counts the edges that a ray from the point crosses.
bool encloses(const std::vector<Point>& outline, Point point) {
    bool inside = false;
    Point a = outline.back() - point;
    for (const Point corner : outline) {
        const Point b = corner - point;
        if ((a.y > 0) != (b.y > 0) && (a.x * b.y > b.x * a.y) == (b.y > 0)) inside = !inside;
        a = b;
    }
    return inside;
}

} // namespace

bool shuts_in_open_links(const Site& site, const Chunk& chunk) {
    const std::vector<Point> outline = outline_of(site, chunk.face);
    for (const RoomId room : site.graph.nodes.ids()) {
        if (!site.layout.spots()[room]) continue;
        int lacking = site.open_links(room);
        if (lacking == 0 || std::ranges::count(chunk.covered, room) > 0) continue;
        const Spot& spot = site.layout[room];
        for (std::size_t socket = 0; socket < spot.sockets().size() && lacking > 0; ++socket) {
            if (!spot.taken[socket] && !encloses(outline, spot.mouths(spot.sockets()[socket]).centre()))
                --lacking;
        }
        if (lacking > 0) return true;
    }
    return false;
}

} // namespace td::graph
