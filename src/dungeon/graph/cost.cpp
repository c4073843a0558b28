#include "dungeon/graph/cost.hpp"

#include "core/screen.hpp"
#include "dungeon/graph/winding.hpp"

namespace td::graph {
namespace {

constexpr int one_room = 100;
/// The cost of a tile across and down: rooms are wider than high, and a step to the next counts the same.
constexpr Point tile_cost{one_room / (standard_room.x + room_gap),
                          one_room / (standard_room.y + room_gap + 1)};

/// For each link to come that has no socket left, and for each that has no ground for a room beyond one.
constexpr int no_mouth_cost = 1000;
constexpr int no_porch_cost = 120;
/// How far from a loop's other end a room may stray at no cost, for each room that will lie between.
constexpr int slack_per_room = 60;

int cost_of(Point tiles) {
    return (std::abs(tiles.x) * tile_cost.x) + (std::abs(tiles.y) * tile_cost.y);
}

/// How far apart two standard rooms would be with the same ground between them.
int distance_between(Rect a, Rect b) {
    const Point apart = a.centre() - b.centre();
    const Point larger_by = (a.size() + b.size()) / 2 - standard_room;
    return cost_of(
        {std::max(std::abs(apart.x) - larger_by.x, 0), std::max(std::abs(apart.y) - larger_by.y, 0)});
}

/// Somewhat narrower than a standard room, which could slide along the wall.
Rect porch_at(Rect mouth, Side side) {
    const Point size = is_north_or_south(side) ? Point{standard_room.x * 2 / 3, standard_room.y + room_gap}
                                               : Point{standard_room.x + room_gap, standard_room.y * 2 / 3};
    const Point out = step_to(side);
    const Point centre = mouth.centre() + Point{out.x * (size.x / 2 + 1), out.y * (size.y / 2 + 1)};
    return Rect::at(centre - size / 2, size);
}

bool crosses(std::span<const Corridor> corridors, Rect area) {
    return std::ranges::any_of(corridors, [&](const Corridor& corridor) { return corridor.crosses(area); });
}

int cost_of_shortage(int open_links, int mouths, int porches) {
    return (no_mouth_cost * std::max(open_links - mouths, 0)) +
           (no_porch_cost * std::max(open_links - porches, 0));
}

} // namespace

Costs::Costs(const Site& site, const Step& step, const Effort& effort, Rect area, const Obstacles& near)
    : site_(site), step_(step), effort_(effort), near_(near), bounds_(site.layout.room_bounds()) {
    waiting_.reserve(near.rooms.size());
    for (const RoomId room : site.graph.nodes.ids()) {
        const std::optional<Spot>& spot = site.layout.spots()[room];
        if (!spot || !spot->box.overlaps(area) || site.open_links(room) == 0) continue;
        const Point depth = standard_room + Point{room_gap, room_gap} * 2;
        waiting_.push_back({room, Rect::at(spot->box.corner() - depth, spot->box.size() + depth * 2)});
    }
    if (effort.push > 0) weigh_rooms();
}

/// A room counts for itself and for those that hang off it and have yet to come.
void Costs::weigh_rooms() {
    for (const RoomId room : site_.graph.nodes.ids()) {
        if (!site_.layout.spots()[room]) continue;
        int rooms = 1;
        for (const LinkId link : site_.graph.nodes[room].links) {
            const RoomId beyond = site_.graph.edges[link].other(room);
            if (!site_.layout.spots()[beyond] && beyond != step_.room)
                rooms += 1 + std::min(site_.plan.load[beyond], 20);
        }
        masses_.push_back({site_.layout[room].box.centre(), rooms});
    }
}

std::optional<Costs::Outlet> Costs::outlet_of(const Spot& spot, std::size_t socket) const {
    const Rect mouth = brush_at(spot.mouths(spot.sockets()[socket]).centre());
    if (!near_.admit_corridor(mouth)) return std::nullopt;
    const Rect porch = porch_at(mouth, spot.sockets()[socket].side);
    return Outlet{socket, mouth, near_.admit_corridor(porch) ? std::optional(porch) : std::nullopt};
}

std::vector<Costs::Outlet> Costs::outlets_of(RoomId room) const {
    const Spot& spot = site_.layout[room];
    const Sockets shut = Doorways(site_, room, spot).shut();
    std::vector<Outlet> outlets;
    outlets.reserve(spot.sockets().size());
    for (std::size_t socket = 0; socket < spot.sockets().size(); ++socket) {
        if (shut[socket]) continue;
        if (const std::optional<Outlet> outlet = outlet_of(spot, socket)) outlets.push_back(*outlet);
    }
    return outlets;
}

std::optional<int> Costs::of_position(Rect box) const {
    const int growth = cost_of(bounds_.joined(box).size() - bounds_.size());
    const int off_centre = cost_of(box.centre() - bounds_.centre());
    int cost = ((3 * growth) + off_centre) * effort_.compactness / 500;

    for (const Tether& tether : site_.plan.tethers[step_.room]) {
        if (!site_.layout.spots()[tether.to]) continue;
        const int distance = distance_between(box, site_.layout[tether.to].box);
        const int links = tether.rooms_between + 1;
        if (distance > links * (one_room + (effort_.longest_corridor * tile_cost.y))) return std::nullopt;
        const int comfortable = one_room + (tether.rooms_between * slack_per_room);
        cost += (std::max(distance - comfortable, 0) / 2) + std::max(distance - (links * one_room), 0);
    }
    if (step_.beside) cost += distance_between(box, site_.layout[*step_.beside].box);

    std::int64_t crowding = 0;
    for (const Mass& mass : masses_) {
        crowding += mass.rooms * one_room * one_room / (cost_of(box.centre() - mass.centre) + one_room);
    }
    return cost + static_cast<int>(crowding * effort_.push / one_room);
}

int Costs::of_waiting(Waiting& waiting, const Spot& spot, std::span<const Corridor> corridors) const {
    if (!spot.box.overlaps(waiting.yard) && !crosses(corridors, waiting.yard)) return 0;
    int open_links = site_.open_links(waiting.room);
    for (const Corridor& corridor : corridors) {
        open_links -= static_cast<int>(std::ranges::count(corridor.ends, waiting.room, &Corridor::End::room));
    }
    if (open_links == 0) return 0;

    if (!waiting.outlets) waiting.outlets = outlets_of(waiting.room);
    int mouths = 0;
    int porches = 0;
    int porches_before = 0;
    for (const Outlet& outlet : *waiting.outlets) {
        if (outlet.porch) ++porches_before;
        const auto uses_it = [&](const Corridor& corridor) {
            return corridor.ends[0].room == waiting.room && corridor.ends[0].socket == outlet.socket;
        };
        if (std::ranges::any_of(corridors, uses_it) || crosses(corridors, outlet.mouth.grown(1))) continue;
        ++mouths;
        if (outlet.porch && !outlet.porch->overlaps(spot.box) && !crosses(corridors, *outlet.porch))
            ++porches;
    }
    return cost_of_shortage(open_links, mouths, porches) -
           cost_of_shortage(open_links, static_cast<int>(waiting.outlets->size()), porches_before);
}

int Costs::of_own_links(const Spot& spot, std::span<const Corridor> corridors) const {
    const int open_links = site_.graph.nodes[step_.room].degree() - static_cast<int>(corridors.size());
    if (open_links == 0) return 0;
    Doorways doorways(site_, step_.room, spot);
    doorways.note(*step_.link, corridors.front().ends[1].socket);
    if (step_.closing) doorways.note(*step_.closing, corridors.back().ends[1].socket);

    const auto shortage = [&](Sockets barred, int links) {
        int mouths = 0;
        int porches = 0;
        for (std::size_t socket = 0; socket < spot.sockets().size() && porches < links; ++socket) {
            const std::optional<Outlet> outlet = barred[socket] ? std::nullopt : outlet_of(spot, socket);
            if (!outlet || crosses(corridors, outlet->mouth.grown(1))) continue;
            ++mouths;
            if (outlet->porch) ++porches;
        }
        return cost_of_shortage(links, mouths, porches);
    };
    return shortage(doorways.shut(), open_links) +
           (step_.onward ? shortage(doorways.barred_for(*step_.onward), 1) : 0);
}

int Costs::of_blocking(const Spot& spot, std::span<const Corridor> corridors) {
    int cost = of_own_links(spot, corridors);
    for (Waiting& waiting : waiting_) cost += of_waiting(waiting, spot, corridors);
    return cost;
}

} // namespace td::graph
