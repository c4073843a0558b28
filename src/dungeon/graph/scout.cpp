#include "dungeon/graph/scout.hpp"

#include "core/screen.hpp"
#include "dungeon/graph/cost.hpp"
#include "dungeon/graph/router.hpp"
#include "dungeon/graph/winding.hpp"

#include <climits>

namespace td::graph {
namespace {

/// Searches for the second corridor of a room that closes a loop.
constexpr int most_routes = 2;
/// Of a room that shares no edge or middle line with the one that it is joined to.
constexpr int crooked_cost = 30;
constexpr int positions_along_routes = 100;

/// A placed room that the new one must be joined to.
struct Anchor {
    Terminal terminal;
    CorridorRule rule;
};

struct Candidate {
    Rect box;
    /// Without its corridors.
    int cost;
    /// With the shortest corridors that there could be.
    int least_cost;
};

/// Where a corridor from that room can matter: there is no use in going far round the outside.
Rect area_for_routes(const Site& site, const Anchor& from) {
    return from.terminal.spot.box.grown(from.rule.length.high)
        .clipped(site.layout.room_bounds().grown(longest_corridor));
}

std::optional<Corridor> route(const Site& site, const Anchor& from, Terminal to, const Obstacles& near,
                              Work& work) {
    const Rect area = area_for_routes(site, from).clipped(to.spot.box.grown(from.rule.length.high));
    if (area.empty()) return std::nullopt;
    return Router(from.terminal, from.rule, area, near, work).route_to(to);
}

bool lined_up(Rect a, Rect b) {
    return a.x == b.x || a.y == b.y || a.right() == b.right() || a.bottom() == b.bottom() ||
           a.centre().x == b.centre().x || a.centre().y == b.centre().y;
}

/// A box of that size, `gap` tiles from one side of another and level with its middle.
Rect box_beside(Rect other, Side side, int gap, Point size) {
    const Point level = other.centre() - size / 2;
    switch (side) {
    case Side::North: return Rect::at({level.x, other.y - gap - size.y}, size);
    case Side::South: return Rect::at({level.x, other.bottom() + gap}, size);
    case Side::West: return Rect::at({other.x - gap - size.x, level.y}, size);
    case Side::East: break;
    }
    return Rect::at({other.right() + gap, level.y}, size);
}

Terminal terminal_of(const Site& site, RoomId room, LinkId link) {
    return {room, site.layout[room], Doorways(site, room, site.layout[room]).barred_for(link)};
}

std::vector<Anchor> anchors_of(const Site& site, const Step& step, const Effort& effort) {
    std::vector<Anchor> anchors;
    for (const std::optional<LinkId> link : {step.link, step.closing}) {
        if (!link) continue;
        const Edge& edge = site.graph.edges[*link];
        const RoomId room = edge.other(step.room);
        anchors.push_back({terminal_of(site, room, *link), rule_for(edge, effort.longest_corridor)});
    }
    return anchors;
}

class Scout {
public:
    Scout(const Site& site, const Step& step, const Effort& effort, Rng& rng, Work& work)
        : site_(site), step_(step), effort_(effort), rng_(rng), work_(work),
          card_(site.deck.draw(step.room, rng)), size_(card_.shape->tiles.size()),
          anchors_(anchors_of(site, step, effort)), area_(area_in_reach()),
          near_(site.layout.obstacles_in(area_.grown(standard_room.x + room_gap + 1))),
          costs_(site, step, effort, area_, near_) {
        work_ += site.graph.size() / 4;
        if (step.closing && effort.fence) near_.rooms.push_back(fence_on(site.layout, *effort.fence));
    }

    std::optional<Option> run() {
        candidates_.reserve(64);
        for (const Anchor& anchor : anchors_) propose_round(anchor);
        try_candidates(nullptr);
        if (best_ || !effort_.far) return std::move(best_);

        const Anchor& anchor = anchors_.front();
        const Router router(anchor.terminal, anchor.rule, area_for_routes(site_, anchor), near_, work_);
        candidates_.clear();
        propose_along(router);
        try_candidates(&router);
        return std::move(best_);
    }

private:
    /// Holds every position that may be tried, and every corridor to it.
    Rect area_in_reach() const {
        Rect area = anchors_.front().terminal.spot.box;
        for (const Anchor& anchor : anchors_) {
            const Rect reach = anchor.terminal.spot.box.grown(anchor.rule.length.high + room_gap);
            area = area.joined(Rect::at(reach.corner() - size_, reach.size() + size_ * 2));
        }
        return area;
    }

    /// At each free socket: the tidy positions, and a few strays.
    void propose_round(const Anchor& anchor) {
        const Spot& from = anchor.terminal.spot;
        const int gap = std::clamp(effort_.gap, anchor.rule.length.low, anchor.rule.length.high);
        const bool on_loop = !site_.plan.tethers[step_.room].empty();
        const int strays = (on_loop || anchor.rule.bent ? 3 : 1) + (effort_.far ? 6 : 0);
        const int widest_gap =
            std::min(anchor.rule.length.high,
                     effort_.far ? std::max({longest_corridor, gap, anchor.rule.length.high / 2}) : gap + 4);
        for (std::size_t index = 0; index < from.sockets().size(); ++index) {
            if (anchor.terminal.barred[index]) continue;
            const Socket& socket = from.sockets()[index];
            const Rect level = box_beside(from.box, socket.side, gap, size_);
            propose_facing(from.mouths(socket), socket.side, level);
            propose_in_line(socket.side, level);
            for (int count = 0; count < strays; ++count) {
                const int stray_gap = rng_.between(std::max(room_gap, anchor.rule.length.low), widest_gap);
                const Rect box = box_beside(from.box, socket.side, stray_gap, size_);
                if (effort_.far && count % 2 == 1) {
                    propose_facing(from.mouths(socket), socket.side, box);
                    continue;
                }
                const bool upright = is_north_or_south(socket.side);
                const int span = (upright ? size_.x : size_.y) + effort_.gap;
                const int shift = rng_.between(-span, span);
                propose(box.moved(upright ? Point{shift, 0} : Point{0, shift}));
            }
        }
    }

    /// Slides a box along the wall, as little as it takes for a straight corridor to one of its sockets.
    void propose_facing(Rect mouths, Side side, Rect box) {
        const Spot spot{card_, box};
        for (const Socket& socket : spot.sockets()) {
            if (socket.side != opposite(side)) continue;
            const Rect own = spot.mouths(socket);
            const Point shift{std::clamp(0, mouths.x - own.right() + 1, mouths.right() - 1 - own.x),
                              std::clamp(0, mouths.y - own.bottom() + 1, mouths.bottom() - 1 - own.y)};
            propose(box.moved(is_north_or_south(side) ? Point{shift.x, 0} : Point{0, shift.y}));
        }
    }

    /// Slides a box along the wall until it is level with a room that its loop leads to, or next to it.
    void propose_in_line(Side side, Rect box) {
        for (const Tether& tether : site_.plan.tethers[step_.room]) {
            if (tether.rooms_between > 1 || !site_.layout.spots()[tether.to]) continue;
            const Rect other = site_.layout[tether.to].box;
            const bool upright = is_north_or_south(side);
            const Side toward = upright ? (box.x < other.x ? Side::West : Side::East)
                                        : (box.y < other.y ? Side::North : Side::South);
            for (const Rect guide :
                 {box_beside(other, side, 0, size_), box_beside(other, toward, effort_.gap, size_)}) {
                propose(Rect::at(upright ? Point{guide.x, box.y} : Point{box.x, guide.y}, size_));
            }
        }
    }

    /// Puts one of its sockets at places where a winding corridor can end, the nearer ones more often.
    void propose_along(const Router& router) {
        if (router.reach() == 0) return;
        const Spot at_origin{card_, Rect::at({}, size_)};
        const std::span<const Socket> sockets = at_origin.sockets();
        for (int count = 0; count < positions_along_routes; ++count) {
            const int among = 1 + rng_.below(router.reach());
            const Point mouth = router.reached(rng_.below(among));
            propose(Rect::at(mouth - at_origin.mouths(rng_.pick(sockets)).centre(), size_));
        }
    }

    void propose(Rect box) {
        ++work_;
        int corridors = 0;
        int crooked = 0;
        for (const Anchor& anchor : anchors_) {
            const Point gap = gap_between(box, anchor.terminal.spot.box);
            if (gap.x + gap.y > anchor.rule.length.high) return;
            corridors += corridor_cost(gap.x + gap.y, gap.x > 0 && gap.y > 0 ? 1 : 0);
            if (!lined_up(box, anchor.terminal.spot.box)) crooked += crooked_cost;
        }
        if (!near_.admit_room(box)) return;
        const std::optional<int> position = costs_.of_position(box);
        if (!position) return;
        const int cost = *position + crooked + rng_.between(0, effort_.noise);
        candidates_.push_back({box, cost, cost + corridors});
    }

    /// Best first, until none that is left could beat the best so far.
    void try_candidates(const Router* router) {
        routes_left_ = effort_.far ? most_routes : 0;
        while (!candidates_.empty()) {
            const auto next = std::ranges::min_element(candidates_, {}, &Candidate::least_cost);
            const Candidate candidate = *next;
            if (candidate.least_cost >= best_cost_) return;
            *next = candidates_.back();
            candidates_.pop_back();

            Option option{.spot = {card_, candidate.box}};
            if (!join_up(option, router)) continue;
            int cost = candidate.cost + costs_.of_blocking(option.spot, option.corridors);
            for (const Corridor& corridor : option.corridors)
                cost += corridor_cost(corridor.length(), corridor.bends());
            if (cost >= best_cost_) continue;
            best_cost_ = cost;
            best_ = std::move(option);
        }
    }

    bool join_up(Option& option, const Router* router) {
        work_ += connect_work;
        const Spot& spot = option.spot;
        Terminal room{step_.room, spot};
        const Anchor& anchor = anchors_.front();
        std::optional<Corridor> first =
            router ? router->route_to(room) : connect(anchor.terminal, room, anchor.rule, near_);
        if (!first) return false;
        option.corridors.push_back(std::move(*first));
        if (!step_.closing) return true;

        // The second corridor must keep clear of the new room and of the first.
        const std::size_t corridors_before = near_.corridors.size();
        Doorways doorways(site_, step_.room, spot);
        doorways.note(*step_.link, option.corridors.front().ends[1].socket);
        room.barred = doorways.barred_for(*step_.closing);
        near_.add(option.corridors.front());
        near_.rooms.push_back(spot.box);
        const Anchor& other = anchors_.back();
        std::optional<Corridor> second = connect(other.terminal, room, other.rule, near_);
        if (!second && !best_ && routes_left_-- > 0) second = route(site_, other, room, near_, work_);
        near_.rooms.pop_back();
        near_.corridors.resize(corridors_before);
        if (second) option.corridors.push_back(std::move(*second));
        return second.has_value();
    }

    const Site& site_;
    const Step& step_;
    const Effort& effort_;
    Rng& rng_;
    Work& work_;
    Card card_;
    Point size_;
    std::vector<Anchor> anchors_;
    Rect area_;
    Obstacles near_;
    Costs costs_;

    std::vector<Candidate> candidates_;
    int routes_left_ = 0;
    std::optional<Option> best_;
    int best_cost_ = INT_MAX;
};

} // namespace

std::optional<Option> scout(const Site& site, const Step& step, const Effort& effort, Rng& rng, Work& work) {
    if (step.link) return Scout(site, step, effort, rng, work).run();
    const Card card = site.deck.draw(step.room, rng);
    return Option{.spot = {card, card.shape->tiles.bounds()}};
}

std::optional<Corridor> scout(const Site& site, LinkId chord, const Effort& effort, Work& work) {
    const Edge& edge = site.graph.edges[chord];
    const Anchor from{terminal_of(site, edge.from, chord), rule_for(edge, effort.longest_corridor)};
    const Terminal to = terminal_of(site, edge.to, chord);
    Obstacles near =
        site.layout.obstacles_in(from.terminal.spot.box.grown(from.rule.length.high + corridor_overhang));
    if (effort.fence) near.rooms.push_back(fence_on(site.layout, *effort.fence));
    work += site.graph.size();
    const std::optional<Corridor> simple = connect(from.terminal, to, from.rule, near);
    return simple || !effort.far ? simple : route(site, from, to, near, work);
}

} // namespace td::graph
