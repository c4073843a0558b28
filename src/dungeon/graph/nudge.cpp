#include "dungeon/graph/nudge.hpp"

#include "dungeon/graph/router.hpp"

namespace td::graph {
namespace {

/// How far a room and its corridors may stray from the ground that they and its neighbours cover.
constexpr int leeway = 16;
constexpr int steps_per_nudge = 12;
/// In tiles. A step may reach up to eight times as far.
constexpr int shortest_reach = 4;
/// The most tiles that one step adds to a corridor.
constexpr int most_growth = 20;
/// That a corridor which does not wind yet gets a search, which is slow.
constexpr Percent chance_to_wind = 5;
constexpr int strain_per_excess = 40;

/// A link of the room that is moved.
struct Tie {
    LinkId link;
    Terminal neighbour;
    Corridor corridor;
    bool may_wind;
    /// From the neighbour, so one search serves every place that is tried.
    std::optional<Router> router;
};

class Nudge {
public:
    /// Lifts the room and its corridors out of the layout.
    Nudge(const RoomGraph& graph, Layout& layout, RoomId room, const Springs& springs, Temper temper,
          Rng& rng, Work& work)
        : layout_(layout), room_(room), springs_(springs), temper_(temper), rng_(rng), work_(work),
          spot_{layout[room].card, layout[room].box}, area_(spot_.box) {
        ties_.reserve(graph.nodes[room].links.size());
        for (const LinkId link : graph.nodes[room].links) untie(link, graph.edges[link].other(room));
        layout.remove(room);
        area_ = area_.grown(leeway);
        others_ = layout.obstacles_in(area_.grown(corridor_overhang));
        work += graph.size() / 8;
    }

    void try_a_step() {
        ++work_;
        const int reach = shortest_reach << rng_.below(4);
        Point step;
        step.x = rng_.between(-reach, reach);
        step.y = rng_.between(-reach, reach);
        // Along a straight corridor, a room can slide without bending it.
        if (rng_.chance(50)) (rng_.chance(50) ? step.x : step.y) = 0;
        const Spot trial{spot_.card, spot_.box.moved(step)};
        const int most_strain = strain_ + rng_.between(0, rng_.between(0, temper_.heat));
        if (!area_.encloses(trial.box)) return;

        int least_strain = 0;
        for (const Tie& tie : ties_) least_strain += least_strain_of(tie, trial.box);
        if (least_strain <= most_strain && others_.admit_room(trial.box))
            try_corridors(trial, least_strain, most_strain);
    }

    void put_down() {
        layout_.put(room_, spot_);
        for (Tie& tie : ties_) layout_.put(tie.link, std::move(tie.corridor));
    }

private:
    void untie(LinkId link, RoomId other) {
        Corridor corridor = *layout_.corridors()[link];
        layout_.remove(link);
        area_ = area_.joined(layout_[other].box);
        corridor.for_each_stroke([&](Rect floor) { area_ = area_.joined(floor); });
        strain_ += strain_of(link, corridor);
        const bool may_wind = corridor.bends() > 1 || rng_.chance(chance_to_wind);
        ties_.push_back({link, {other, layout_[other], layout_[other].taken}, std::move(corridor), may_wind});
    }

    /// It grows with the square of the length, so that the corridors of a loop come to share it evenly.
    int strain_of(LinkId link, int length, int bends, int excess) const {
        const int looks = temper_.settling ? corridor_cost(length, bends) : 0;
        return springs_[link].stiffness * (looks + (length * length / 16) + (strain_per_excess * excess));
    }

    int strain_of(LinkId link, const Corridor& corridor) const {
        return strain_of(link, corridor.length(), corridor.bends(), springs_[link].rule.excess_of(corridor));
    }

    int least_strain_of(const Tie& tie, Rect box) const {
        const Point gap = gap_between(box, tie.neighbour.spot.box);
        const int length = gap.x + gap.y;
        return strain_of(tie.link, length, 0, std::max(length - springs_[tie.link].rule.length.high, 0));
    }

    /// Moves the room there if all its links can follow. `strain` begins as the least that there could be.
    void try_corridors(const Spot& trial, int strain, int most_strain) {
        Terminal here{room_, trial};
        near_ = others_;
        found_.resize(ties_.size());
        // Whichever link goes first has the pick of the sockets.
        const std::size_t first = rng_.below(static_cast<int>(ties_.size()));
        for (std::size_t count = 0; count < ties_.size(); ++count) {
            const std::size_t at = (first + count) % ties_.size();
            std::optional<Corridor> corridor = join(ties_[at], here);
            if (!corridor) return;
            strain += strain_of(ties_[at].link, *corridor) - least_strain_of(ties_[at], trial.box);
            if (strain > most_strain) return;
            here.barred[corridor->ends[1].socket] = true;
            near_.add(*corridor);
            found_[at] = std::move(*corridor);
        }
        spot_ = trial;
        strain_ = strain;
        for (std::size_t at = 0; at < ties_.size(); ++at) ties_[at].corridor = std::move(found_[at]);
    }

    std::optional<Corridor> join(Tie& tie, Terminal here) {
        work_ += connect_work;
        const CorridorRule rule = rule_now(tie);
        std::optional<Corridor> corridor = connect(tie.neighbour, here, rule, near_);
        if (corridor || !tie.may_wind) return corridor;

        const Rect reach = area_.clipped(tie.neighbour.spot.box.grown(rule.length.high));
        if (!tie.router) tie.router.emplace(tie.neighbour, rule, reach, others_, work_);
        corridor = tie.router->route_to(here);
        return corridor && near_.admit(*corridor) ? corridor : std::nullopt;
    }

    CorridorRule rule_now(const Tie& tie) const {
        const int length = tie.corridor.length();
        if (!temper_.settling) return {{door_width, length + most_growth}};
        const CorridorRule& wanted = springs_[tie.link].rule;
        return wanted.excess_of(tie.corridor) == 0 ? wanted : CorridorRule{{door_width, length}};
    }

    Layout& layout_;
    RoomId room_;
    const Springs& springs_;
    Temper temper_;
    Rng& rng_;
    Work& work_;

    Spot spot_;
    std::vector<Tie> ties_;
    int strain_ = 0;
    Rect area_;
    Obstacles others_;
    /// Those, and the corridors found so far for the place being tried.
    Obstacles near_;
    std::vector<Corridor> found_;
};

} // namespace

void nudge(const RoomGraph& graph, Layout& layout, RoomId room, const Springs& springs, Temper temper,
           Rng& rng, Work& work) {
    Nudge lifted(graph, layout, room, springs, temper, rng, work);
    for (int steps = 0; steps < steps_per_nudge; ++steps) lifted.try_a_step();
    lifted.put_down();
}

} // namespace td::graph
