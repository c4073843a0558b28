#include "dungeon/graph/pacing.hpp"

#include "dungeon/graph/expand.hpp"

#include <fmt/format.h>

namespace td::graph {
namespace {

constexpr std::size_t most_fights_in_a_row = 3;
constexpr int least_way_round = 3;

std::optional<RoomId> nearest(const RoomGraph& graph, const Distances& depth, RoomKind kind) {
    std::optional<RoomId> best;
    for (const RoomId id : graph.nodes.ids()) {
        if (graph.nodes[id].kind != kind || depth[id] == unreached) continue;
        if (!best || depth[id] < depth[*best]) best = id;
    }
    return best;
}

Fault check_depths(const RoomGraph& graph) {
    const Distances depth = depths(graph);
    const auto with_depth = [&](RoomId id) {
        return fmt::format("{} (depth {})", graph.name(id), depth[id]);
    };
    std::optional<RoomId> before;
    for (const RoomKind kind : {RoomKind::Treasure, RoomKind::Shop, RoomKind::Boss}) {
        const std::optional<RoomId> room = nearest(graph, depth, kind);
        if (!room) return fmt::format("no {} room can be reached with the gates shut", name_of(kind));
        if (before && depth[*before] >= depth[*room]) {
            return fmt::format("{} must be less deep than {}", with_depth(*before), with_depth(*room));
        }
        before = room;
    }
    const RoomId boss = *before;
    for (const RoomId id : graph.nodes.ids()) {
        if (depth[id] <= depth[boss] || graph.nodes[id].kind == RoomKind::Exit) continue;
        return fmt::format("{} is deeper than the boss, {}", with_depth(id), with_depth(boss));
    }
    return std::nullopt;
}

Fault check_fights(const RoomGraph& graph) {
    const auto is_passage = [&](RoomId id) {
        return graph.nodes[id].kind == RoomKind::Fight && graph.nodes[id].degree() == 2;
    };
    std::vector<RoomId> row;
    for (const RoomId start : graph.nodes.ids()) {
        if (!is_passage(start)) continue;
        row.assign(1, start);
        for (std::size_t next = 0; next < row.size() && row.size() <= most_fights_in_a_row; ++next) {
            for (const LinkId link : graph.nodes[row[next]].links) {
                const RoomId beyond = graph.edges[link].other(row[next]);
                if (is_passage(beyond) && std::ranges::count(row, beyond) == 0) row.push_back(beyond);
            }
        }
        if (row.size() > most_fights_in_a_row) {
            return fmt::format("more than {} fights lie in a row with no side way: {}", most_fights_in_a_row,
                               graph.names(row));
        }
    }
    return std::nullopt;
}

template <class IsShort>
Fault check_rules(const RoomGraph& graph, IsShort is_short) {
    if (!graph.first(RoomKind::Entrance)) return "there is no entrance";
    if (Fault fault = check_depths(graph)) return fault;
    if (Fault fault = check_fights(graph)) return fault;
    for (const LinkId id : graph.edges.ids()) {
        const Edge& edge = graph.edges[id];
        if (edge.gate != Gate::Shortcut || !is_short(id)) continue;
        if (open_distances(graph, edge.to)[edge.from] >= least_way_round) return std::nullopt;
    }
    return fmt::format("there is no shortcut of {} tiles or less whose rooms are {} or more links apart",
                       longest_shortcut, least_way_round);
}

} // namespace

Fault check_pacing(const RoomGraph& graph) {
    return check_rules(graph, [](LinkId /*link*/) { return true; });
}

Result<RoomGraph> expand_with_pacing(const Flow& flow, Rng& rng) {
    constexpr int most_draws = 200;
    for (int draws = 1;; ++draws) {
        RoomGraph graph = expand(flow, rng);
        const Fault fault = check_pacing(graph);
        if (!fault) return graph;
        if (draws == most_draws) return Failure{*fault};
    }
}

} // namespace td::graph

td::Fault td::check_pacing(const Floor& floor) {
    return graph::check_rules(graph::graph_of(floor), [&](LinkId link) {
        return floor.links[link].length <= graph::longest_shortcut;
    });
}
