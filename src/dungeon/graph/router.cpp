#include "dungeon/graph/router.hpp"

namespace td::graph {
namespace {

constexpr int tiles_searched_per_work = 32;
constexpr int tiles_cleared_per_work = 256;

template <class Visit>
void for_each_free_mouth(const Terminal& terminal, Visit visit) {
    const Spot& spot = terminal.spot;
    for (std::size_t socket = 0; socket < spot.sockets().size(); ++socket) {
        if (terminal.barred[socket]) continue;
        for (const Point mouth : spot.mouths(spot.sockets()[socket])) visit(socket, mouth);
    }
}

} // namespace

Router::Router(Terminal from, CorridorRule rule, Rect area, const Obstacles& obstacles, Work& work)
    : from_(from), rule_(rule), area_(area.grown(1)), steps_(area_.size(), blocked) {
    steps_.fill(steps_.bounds().grown(-1), unvisited);
    block(from.spot.box);
    for (const Rect room : obstacles.rooms) block(room);
    for (const Rect floor : obstacles.corridors) block(floor.grown(1));
    flood();
    work += (reach() / tiles_searched_per_work) + (area_.area() / tiles_cleared_per_work);
}

Point Router::reached(int index) const {
    return area_.corner() + Point{reached_[index] % area_.w, reached_[index] / area_.w};
}

void Router::flood() {
    const std::span<Steps> cells = steps_.cells();
    const auto visit = [&](int cell, int steps) {
        if (cells[cell] != unvisited) return;
        cells[cell] = static_cast<Steps>(steps);
        reached_.push_back(cell);
    };
    reached_.reserve(cells.size() / 2);
    for_each_free_mouth(from_, [&](std::size_t /*socket*/, Point mouth) {
        if (area_.contains(mouth)) visit(((mouth.y - area_.y) * area_.w) + mouth.x - area_.x, 0);
    });
    for (std::size_t next = 0; next < reached_.size();) {
        const int cell = reached_[next++];
        const int steps = cells[cell] + 1;
        if (steps + door_width > rule_.length.high) break;
        visit(cell - 1, steps);
        visit(cell + 1, steps);
        visit(cell - area_.w, steps);
        visit(cell + area_.w, steps);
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
    if (!rule_.allows(corridor.length(), corridor.bends()) || corridor.crosses(to.spot.box))
        return std::nullopt;
    return corridor;
}

} // namespace td::graph
