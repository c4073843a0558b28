#include "dungeon/graph/router.hpp"

namespace td::graph {
namespace {

template <class Visit>
void for_each_free_mouth(const Terminal& terminal, Visit visit) {
    const Spot& spot = terminal.spot;
    for (std::size_t socket = 0; socket < spot.sockets().size(); ++socket) {
        if (terminal.barred[socket]) continue;
        for (const Point mouth : spot.mouths(spot.sockets()[socket])) visit(socket, mouth);
    }
}

} // namespace

Router::Router(Terminal from, CorridorRule rule, Rect area, const Obstacles& obstacles)
    : from_(from), rule_(rule), area_(area), steps_(area.size(), unvisited) {
    block(from.spot.box);
    for (const Rect room : obstacles.rooms) block(room);
    for (const Rect floor : obstacles.corridors) block(floor.grown(1));

    const auto reach = [&](Point brush, int steps) {
        if (steps_to(brush) != unvisited) return;
        steps_[brush - area_.corner()] = static_cast<Steps>(steps);
        reached_.push_back(brush);
    };
    for_each_free_mouth(from, [&](std::size_t /*socket*/, Point mouth) { reach(mouth, 0); });
    for (std::size_t next = 0; next < reached_.size();) {
        const Point brush = reached_[next++];
        const int steps = steps_to(brush) + 1;
        if (steps + door_width > rule.length.high) break;
        for (const Side side : all_sides) reach(brush + step_to(side), steps);
    }
}

void Router::block(Rect obstacle) {
    const Point overhang{door_width - 1, door_width - 1};
    const Rect corners = Rect::at(obstacle.corner() - overhang, obstacle.size() + overhang).clipped(area_);
    if (!corners.empty()) steps_.fill(corners.moved(Point{} - area_.corner()), blocked);
}

std::vector<Point> Router::trace_back(Point mouth, Side heading) const {
    std::vector<Point> path{mouth};
    Point brush = mouth;
    while (steps_to(brush) > 0) {
        const auto leads_back = [&](Side side) {
            return steps_to(brush + step_to(side)) == steps_to(brush) - 1;
        };
        // Going straight on while that is a shortest way keeps the bends few.
        if (!leads_back(heading)) {
            heading = *std::ranges::find_if(all_sides, leads_back);
            path.push_back(brush);
        }
        brush += step_to(heading);
    }
    path.push_back(brush);
    std::ranges::reverse(path);
    return path;
}

std::optional<Corridor> Router::route_to(Terminal to) const {
    Corridor corridor{.ends = {{{from_.room}, {to.room}}}};
    std::optional<Point> nearest;
    for_each_free_mouth(to, [&](std::size_t socket, Point mouth) {
        if (steps_to(mouth) < 0 || (nearest && steps_to(*nearest) <= steps_to(mouth))) return;
        nearest = mouth;
        corridor.ends[1].socket = socket;
    });
    if (!nearest) return std::nullopt;

    corridor.path = trace_back(*nearest, to.spot.sockets()[corridor.ends[1].socket].side);
    for_each_free_mouth(from_, [&](std::size_t socket, Point mouth) {
        if (mouth == corridor.path.front()) corridor.ends[0].socket = socket;
    });
    bool allowed = rule_.allows(corridor.length(), corridor.bends());
    corridor.for_each_stroke([&](Rect floor) { allowed = allowed && !floor.overlaps(to.spot.box); });
    return allowed ? std::optional(corridor) : std::nullopt;
}

} // namespace td::graph
