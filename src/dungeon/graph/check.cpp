#include "dungeon/graph/check.hpp"

#include "dungeon/graph/deck.hpp"
#include "dungeon/graph/expand.hpp"
#include "dungeon/graph/planarity.hpp"

#include <fmt/format.h>

namespace td::graph {
namespace {

template <class Test>
std::vector<RoomId> rooms_where(const RoomGraph& graph, Test test) {
    std::vector<RoomId> rooms;
    for (const RoomId id : graph.nodes.ids()) {
        if (test(id)) rooms.push_back(id);
    }
    return rooms;
}

Fault check_ends(const RoomGraph& graph) {
    for (const RoomKind kind : {RoomKind::Entrance, RoomKind::Exit}) {
        const auto rooms = rooms_where(graph, [&](RoomId id) { return graph.nodes[id].kind == kind; });
        if (rooms.empty()) return fmt::format("it has no room of the kind '{}'", name_of(kind));
        if (rooms.size() > 1)
            return fmt::format("it has more than one {}: {}", name_of(kind), graph.names(rooms));
    }
    return std::nullopt;
}

Fault check_connected(const RoomGraph& graph) {
    const Distances distance = all_distances(graph, graph.first(RoomKind::Entrance).value_or(RoomId{}));
    const auto apart = rooms_where(graph, [&](RoomId id) { return distance[id] == unreached; });
    if (apart.empty()) return std::nullopt;
    return fmt::format("these rooms are not connected to the entrance: {}", graph.names(apart));
}

Fault check_doors(const RoomGraph& graph, const Catalog& catalog, int floor_number) {
    EnumArray<RoomKind, int> known_to_fit;
    for (const RoomId id : graph.nodes.ids()) {
        const Node& node = graph.nodes[id];
        if (node.tags.empty() && known_to_fit[node.kind] >= std::max(node.degree(), 1)) continue;
        const int most = most_doors(catalog, node, floor_number);
        known_to_fit[node.kind] = std::max(known_to_fit[node.kind], most);
        if (most > 0 && most >= node.degree()) continue;

        const std::string wanted =
            fmt::format("{} template{}{} on floor {}", name_of(node.kind),
                        node.tags.empty() ? "" : " tagged ", fmt::join(node.tags, " and "), floor_number);
        if (most == 0) return fmt::format("for {} there is no {}", graph.name(id), wanted);
        return fmt::format("{} has {} links, but no {} has more than {} sockets", graph.name(id),
                           node.degree(), wanted, most);
    }
    return std::nullopt;
}

Fault check_planar(const RoomGraph& graph) {
    // K3,3 has four loops, and no connected graph with fewer needs a crossing.
    if (graph.edges.size() + 1 < graph.nodes.size() + 4) return std::nullopt;
    const std::vector<RoomId> rooms = crossing_rooms(graph);
    if (rooms.empty()) return std::nullopt;
    return fmt::format("it is not planar: the ways between {} would have to cross", graph.names(rooms));
}

Fault check_gates(const RoomGraph& graph) {
    const RoomId entrance = *graph.first(RoomKind::Entrance);
    const RoomId exit = *graph.first(RoomKind::Exit);
    const Distances with_keys = distances(
        graph, entrance, [](const Edge& edge, RoomId left) { return edge.can_be_passed_from(left); });
    const auto shut_in = rooms_where(graph, [&](RoomId id) { return with_keys[id] == unreached; });
    if (!shut_in.empty()) {
        return fmt::format("the only way to {} is a shortcut that opens from there", graph.names(shut_in));
    }
    const Distances without_keys = distances(graph, entrance, [](const Edge& edge, RoomId left) {
        return edge.gate == Gate::Open || (edge.gate == Gate::Shortcut && left == edge.from);
    });
    if (without_keys[exit] == unreached) {
        return fmt::format("the exit, {}, lies behind a lock or a secret wall", graph.name(exit));
    }
    const std::optional<RoomId> boss = graph.first(RoomKind::Boss);
    if (!boss) return std::nullopt;
    const Distances past_no_boss = distances(graph, entrance, [&](const Edge& /*edge*/, RoomId left) {
        return graph.nodes[left].kind != RoomKind::Boss;
    });
    if (past_no_boss[exit] == unreached) return std::nullopt;
    return fmt::format("the exit, {}, can be reached without passing {}", graph.name(exit),
                       graph.name(*boss));
}

Fault check_variant(const Catalog& catalog, const Flow& flow, int floor_number, int variant) {
    ChainLengths shortest;
    ChainLengths single;
    ChainLengths longest;
    for (const FlowRoom& room : flow.rooms) {
        shortest.add(room.count.low);
        single.add(std::clamp(1, room.count.low, room.count.high));
        longest.add(room.count.high);
    }
    // Shortening a chain cannot make ways cross, but at one room it gathers the links of both ends.
    if (Fault fault = check_graph(expand(flow, variant, longest), catalog, floor_number)) return fault;
    if (single != longest) {
        if (Fault fault = check_graph(expand(flow, variant, single), catalog, floor_number)) return fault;
    }
    if (shortest == single) return std::nullopt;
    return check_graph(expand(flow, variant, shortest), catalog, floor_number);
}

} // namespace

Fault check_size(const Flow& flow) {
    for (int variant = 0; variant < flow.variants(); ++variant) {
        std::int64_t rooms = 0;
        for (const FlowRoom& room : flow.rooms)
            rooms += keeps(flow, variant, room.branch) ? room.count.high : 0;
        if (rooms > max_flow_rooms)
            return fmt::format("it has up to {} rooms, and the limit is {} rooms", rooms, max_flow_rooms);
    }
    return std::nullopt;
}

Fault check_graph(const RoomGraph& graph, const Catalog& catalog, int floor_number) {
    if (graph.nodes.empty()) return "it has no rooms";
    if (Fault fault = check_connected(graph)) return fault;
    if (Fault fault = check_doors(graph, catalog, floor_number)) return fault;
    if (Fault fault = check_planar(graph)) return fault;
    if (Fault fault = check_ends(graph)) return fault;
    return check_gates(graph);
}

} // namespace td::graph

td::Fault td::check_flow(const Catalog& catalog, const Flow& flow, int floor_number) {
    Fault fault = graph::check_size(flow);
    for (int variant = 0; !fault && variant < flow.variants(); ++variant) {
        fault = graph::check_variant(catalog, flow, floor_number, variant);
    }
    if (!fault) return std::nullopt;
    return fmt::format("the flow '{}' cannot be laid out: {}", flow.name, *fault);
}
