#include "dungeon/graph/inject.hpp"

#include "content/catalog.hpp"
#include "dungeon/graph/deck.hpp"
#include "dungeon/graph/sketch.hpp"

#include <fmt/format.h>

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
    return node.takes_additions() && (rule.hosts.empty() || std::ranges::count(rule.hosts, node.kind) > 0);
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

/// Where the place that was drawn has no host with a socket to spare, any place serves, so that the chance
/// holds.
std::optional<RoomId> pick_host(const RoomGraph& graph, const Injection& rule, const Catalog& catalog,
                                int floor_number, Rng& rng) {
    for (const InjectionPlace place : {rule.places.draw(rng), InjectionPlace::Any}) {
        std::vector<RoomId> hosts = hosts_for(graph, rule, place);
        rng.shuffle(hosts);
        for (const RoomId id : hosts) {
            if (graph.nodes[id].degree() < most_doors(catalog, graph.nodes[id], floor_number)) return id;
        }
    }
    return std::nullopt;
}

} // namespace

void inject_rooms(RoomGraph& graph, const Catalog& catalog, const FloorRequest& request, Rng& rng,
                  BuildObserver* observer) {
    for (const Injection& rule : catalog.injections) {
        if (!applies(rule, request) || !rng.chance(rule.chance)) continue;
        const Node room{.kind = rule.kind};
        if (most_doors(catalog, room, request.number) == 0) continue;
        const std::optional<RoomId> host = pick_host(graph, rule, catalog, request.number, rng);
        if (!host) continue;

        const RoomId added = graph.nodes.add(room);
        graph.link({.from = *host, .to = added, .gate = rule.gate, .origin = LinkOrigin::Injected});
        show(observer, [&] {
            return BuildStep{fmt::format("Inject {} off {}", graph.name(added), graph.name(*host)),
                             sketch_of(graph, added)};
        });
    }
}

} // namespace td::graph
