#include "dungeon/graph/tighten.hpp"

#include "dungeon/graph/nudge.hpp"
#include "dungeon/graph/sketch.hpp"

#include <fmt/format.h>

namespace td::graph {
namespace {

constexpr int most_rounds = 300;
/// Leaves a very large graph fewer rounds.
constexpr int most_nudges = 60'000;
constexpr int settling_rounds = 12;
constexpr int rounds_per_sketch = 10;
constexpr Range stiffness_range{4, 100};
constexpr int first_heat = 2400;

int total_excess(const Layout& layout, const Springs& springs) {
    int tiles = 0;
    for (const LinkId link : springs.ids()) tiles += springs[link].rule.excess_of(*layout.corridors()[link]);
    return tiles;
}

/// A spring that stays overstretched grows stiffer, until it wins against what holds it.
void stiffen(Springs& springs, const Layout& layout) {
    for (const LinkId link : springs.ids()) {
        Spring& spring = springs[link];
        const int change = spring.rule.excess_of(*layout.corridors()[link]) > 0 ? 1 : -1;
        spring.stiffness = std::clamp(spring.stiffness + change, stiffness_range.low, stiffness_range.high);
    }
}

} // namespace

int tighten(const RoomGraph& graph, Layout& layout, Rng& rng, Work& work, BuildObserver* observer) {
    Springs springs;
    for (const Edge& edge : graph.edges) springs.add({rule_for(edge, longest_corridor), stiffness_range.low});
    const auto nudge_all = [&](Temper temper) {
        for (const RoomId room : graph.nodes.ids()) nudge(graph, layout, room, springs, temper, rng, work);
    };

    const int rounds = std::min(most_rounds, most_nudges / graph.size());
    for (int round = 0; round < rounds && total_excess(layout, springs) > 0; ++round) {
        if (round % rounds_per_sketch == 0) {
            show(observer, [&] {
                return BuildStep{fmt::format("Tighten: {} tiles too long", total_excess(layout, springs)),
                                 sketch_of(graph, layout)};
            });
        }
        stiffen(springs, layout);
        nudge_all({.heat = first_heat * (rounds - round) / rounds});
    }

    for (Spring& spring : springs) spring.stiffness = 1;
    for (int round = 0; round < settling_rounds; ++round) nudge_all({.settling = true});
    show(observer, [&] { return BuildStep{"Let the rooms settle", sketch_of(graph, layout)}; });
    return total_excess(layout, springs);
}

} // namespace td::graph
