#include "dungeon/graph/room_graph.hpp"

#include <fmt/format.h>

namespace td::graph {

LinkId RoomGraph::link(const Edge& edge) {
    const LinkId id = edges.add(edge);
    for (const RoomId end : {edge.from, edge.to}) {
        nodes[end].links.reserve(all_sides.size());
        nodes[end].links.push_back(id);
    }
    return id;
}

std::optional<LinkId> RoomGraph::link_between(RoomId a, RoomId b) const {
    for (const LinkId id : nodes[a].links) {
        if (edges[id].other(a) == b) return id;
    }
    return std::nullopt;
}

std::optional<RoomId> RoomGraph::first(RoomKind kind) const {
    for (const RoomId id : nodes.ids()) {
        if (nodes[id].kind == kind) return id;
    }
    return std::nullopt;
}

std::string RoomGraph::name(RoomId room) const {
    const Node& node = nodes[room];
    return node.id.empty() ? fmt::format("the {} room", name_of(node.kind)) : fmt::format("'{}'", node.id);
}

std::string RoomGraph::names(std::span<const RoomId> rooms) const {
    constexpr std::size_t most = 12;
    std::vector<std::string> list;
    for (const RoomId room : rooms) {
        if (std::ranges::find(list, name(room)) == list.end()) list.push_back(name(room));
    }
    if (list.size() <= most) return fmt::format("{}", fmt::join(list, ", "));
    return fmt::format("{} and {} more", fmt::join(std::span(list).first(most), ", "), list.size() - most);
}

RoomGraph graph_of(const Floor& floor) {
    RoomGraph graph;
    graph.nodes.reserve(floor.rooms.size());
    graph.edges.reserve(floor.links.size());
    for (const Room& room : floor.rooms) graph.nodes.add({.kind = room.kind, .id = room.node});
    for (const Link& link : floor.links) {
        graph.link({.from = link.from, .to = link.to, .gate = link.gate, .origin = link.origin});
    }
    return graph;
}

Distances open_distances(const RoomGraph& graph, RoomId start) {
    return distances(graph, start, [](const Edge& edge, RoomId /*left*/) { return edge.gate == Gate::Open; });
}

Distances all_distances(const RoomGraph& graph, RoomId start) {
    return distances(graph, start, [](const Edge& /*edge*/, RoomId /*left*/) { return true; });
}

Distances depths(const RoomGraph& graph) {
    return open_distances(graph, *graph.first(RoomKind::Entrance));
}

} // namespace td::graph
