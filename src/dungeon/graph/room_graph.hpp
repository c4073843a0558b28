#pragma once

#include "content/flow.hpp"
#include "dungeon/distances.hpp"

#include <span>
#include <string>
#include <string_view>

namespace td::graph {

/// Views into the flow or the floor that it was made from, which outlives it.
struct Node {
    RoomKind kind{};
    /// The flow's id; empty for an injected room.
    std::string_view id;
    std::span<const std::string> tags;
    bool sealed = false;
    std::vector<LinkId> links;

    int degree() const { return static_cast<int>(links.size()); }
    /// Whether an extra link or an injected room may join it.
    bool takes_additions() const {
        return !id.empty() && !sealed && kind != RoomKind::Boss && kind != RoomKind::Exit &&
               kind != RoomKind::Secret;
    }
};

struct Edge {
    RoomId from{};
    RoomId to{};
    Gate gate{};
    CorridorType corridor{};
    LinkOrigin origin{};

    RoomId other(RoomId end) const { return end == from ? to : from; }
    /// With a key or a flare if need be: only a shortcut has a wrong side.
    bool can_be_passed_from(RoomId end) const { return gate != Gate::Shortcut || end == from; }
};

/// The rooms and links of one floor, before any has a position. The Floor keeps their ids.
struct RoomGraph {
    IdVector<RoomId, Node> nodes;
    IdVector<LinkId, Edge> edges;

    LinkId link(const Edge& edge);
    std::optional<LinkId> link_between(RoomId a, RoomId b) const;
    std::optional<RoomId> first(RoomKind kind) const;
    int size() const { return static_cast<int>(nodes.size()); }

    /// For messages: the id in quotes, or else the kind.
    std::string name(RoomId room) const;
    /// The first few different names, with commas.
    std::string names(std::span<const RoomId> rooms) const;
};

RoomGraph graph_of(const Floor& floor);

/// Counts links from `start`, over those for which `passes(edge, room_left)` holds.
template <class Passes>
Distances distances(const RoomGraph& graph, RoomId start, Passes passes) {
    return count_links(graph.nodes.size(), std::span(&start, 1), [&](RoomId room, auto go) {
        for (const LinkId link : graph.nodes[room].links) {
            if (passes(graph.edges[link], room)) go(graph.edges[link].other(room));
        }
    });
}

/// With every gate shut.
Distances open_distances(const RoomGraph& graph, RoomId start);
/// With every gate open.
Distances all_distances(const RoomGraph& graph, RoomId start);
/// From the entrance, which the graph has, with every gate shut.
Distances depths(const RoomGraph& graph);

} // namespace td::graph
