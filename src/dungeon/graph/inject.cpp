#include "dungeon/graph/inject.hpp"

#include "content/catalog.hpp"
#include "dungeon/graph/deck.hpp"

namespace td::graph {
namespace {

bool applies(const Injection& rule, const FloorRequest& request) {
    const auto holds = [&](const std::string& name) {
        return std::ranges::count(request.conditions, name) > 0;
    };
    return rule.depth.contains(request.number) && std::ranges::all_of(rule.when, holds) &&
           std::ranges::none_of(rule.unless, holds);
}

bool may_host(const Node& node, const Injection& rule) {
    if (node.id.empty() || node.sealed) return false;
    if (node.kind == RoomKind::Boss || node.kind == RoomKind::Exit || node.kind == RoomKind::Secret)
        return false;
    return rule.hosts.empty() || std::ranges::count(rule.hosts, node.kind) > 0;
}

bool is_at(const Node& node, InjectionPlace place) {
    if (place == InjectionPlace::Any) return true;
    if (place == InjectionPlace::Passage) return node.degree() > 1;
    return node.degree() == 1 && node.kind != RoomKind::Entrance;
}

std::vector<RoomId> hosts_for(const RoomGraph& graph, const Injection& rule, InjectionPlace place) {
    const Distances depth = depths(graph);
    const std::optional<RoomId> boss = graph.first(RoomKind::Boss);
    std::vector<RoomId> hosts;
    for (const RoomId id : graph.nodes.ids()) {
        // An open room would be one deeper than its host, and none may be deeper than the boss.
        const bool too_deep = boss && rule.gate == Gate::Open && depth[id] >= depth[*boss];
        if (!too_deep && may_host(graph.nodes[id], rule) && is_at(graph.nodes[id], place))
            hosts.push_back(id);
    }
    return hosts;
}

} // namespace

void inject_rooms(RoomGraph& graph, const Catalog& catalog, const FloorRequest& request, Rng& rng) {
    for (const Injection& rule : catalog.injections) {
        if (!applies(rule, request) || !rng.chance(rule.chance)) continue;
        const Node room{.kind = rule.kind};
        if (most_doors(catalog, room, request.number) == 0) continue;

        // Where the place that was drawn has no host, any place serves, so that the chance holds.
        for (const InjectionPlace place : {rule.places.draw(rng), InjectionPlace::Any}) {
            std::vector<RoomId> hosts = hosts_for(graph, rule, place);
            rng.shuffle(hosts);
            const auto host = std::ranges::find_if(hosts, [&](RoomId id) {
                return graph.nodes[id].degree() < most_doors(catalog, graph.nodes[id], request.number);
            });
            if (host == hosts.end()) continue;
            const RoomId added = graph.nodes.add(room);
            graph.link({.from = *host, .to = added, .gate = rule.gate, .origin = LinkOrigin::Injected});
            break;
        }
    }
}

} // namespace td::graph
