#include "dungeon/graph/expand.hpp"

namespace td::graph {
namespace {

struct Chain {
    RoomId first;
    RoomId last;
};

Chain add_chain(RoomGraph& graph, const FlowRoom& room, int length) {
    const Node node{.kind = room.kind, .id = room.id, .tags = room.tags, .sealed = room.sealed};
    const RoomId first = graph.nodes.add(node);
    RoomId last = first;
    for (int count = 1; count < length; ++count) {
        const RoomId next = graph.nodes.add(node);
        graph.link({.from = last, .to = next});
        last = next;
    }
    return {first, last};
}

/// Leads a link on through rooms of count 0. Gives nothing if the way ends in one.
std::optional<FlowLink> follow(FlowLink link, std::span<const FlowLink> links, const ChainLengths& lengths) {
    while (lengths[link.to] == 0) {
        const auto onward = std::ranges::find(links, link.to, &FlowLink::from);
        if (onward == links.end()) return std::nullopt;
        link.to = onward->to;
        if (link.gate == Gate::Open) link.gate = onward->gate;
    }
    return link;
}

} // namespace

bool keeps(const Flow& flow, int variant, std::optional<Branch> branch) {
    if (!branch) return true;
    // A variant is a number with one digit for each choice.
    auto digits = static_cast<std::size_t>(variant);
    for (const Choice& earlier : std::span(flow.choices).first(branch->choice)) {
        digits /= earlier.alternatives.size();
    }
    return digits % flow.choices[branch->choice].alternatives.size() == branch->alternative;
}

RoomGraph expand(const Flow& flow, int variant, const ChainLengths& lengths) {
    const auto kept = [&](FlowRoomId room) { return keeps(flow, variant, flow.rooms[room].branch); };
    RoomGraph graph;
    graph.nodes.reserve(2 * flow.rooms.size());
    graph.edges.reserve(2 * flow.links.size());
    IdVector<FlowRoomId, Chain> chains(flow.rooms.size());
    for (const FlowRoomId id : flow.rooms.ids()) {
        if (kept(id) && lengths[id] > 0) chains[id] = add_chain(graph, flow.rooms[id], lengths[id]);
    }

    std::vector<FlowLink> links = flow.links;
    std::erase_if(links, [&](const FlowLink& link) {
        return !kept(link.from) || !kept(link.to) || !keeps(flow, variant, link.branch);
    });
    for (const FlowLink& written : links) {
        if (lengths[written.from] == 0) continue;
        const std::optional<FlowLink> link = follow(written, links, lengths);
        if (!link) continue;
        const RoomId from = chains[link->from].last;
        const RoomId to = chains[link->to].first;
        // A loop that lost its rooms has shrunk to nothing.
        if (from == to || graph.link_between(from, to)) continue;
        graph.link({.from = from, .to = to, .gate = link->gate, .corridor = link->corridor});
    }
    return graph;
}

RoomGraph expand(const Flow& flow, Rng& rng) {
    const int variant = rng.below(flow.variants());
    ChainLengths lengths;
    lengths.reserve(flow.rooms.size());
    for (const FlowRoom& room : flow.rooms) lengths.add(rng.within(room.count));
    return expand(flow, variant, lengths);
}

} // namespace td::graph
