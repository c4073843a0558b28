#include "dungeon/graph/extra_links.hpp"

#include "dungeon/graph/corridor.hpp"
#include "dungeon/graph/sketch.hpp"

#include <fmt/format.h>

namespace td::graph {
namespace {

constexpr CorridorRule extra_corridor{{door_width, 8}};

bool may_take_extra_link(const RoomGraph& graph, RoomId room) {
    const Node& node = graph.nodes[room];
    if (!node.takes_additions()) return false;
    // Nor a shortcut room, nor the dead end that a secret was hidden behind.
    return std::ranges::none_of(node.links, [&](LinkId link) {
        const Edge& edge = graph.edges[link];
        return edge.from == room &&
               (edge.gate == Gate::Shortcut || (edge.gate == Gate::Secret && node.degree() == 2));
    });
}

/// The distances that the designer paced: to each room that is more than a passage, and round each shortcut.
std::vector<int> milestones(const RoomGraph& graph) {
    std::vector<int> found;
    const Distances depth = depths(graph);
    for (const RoomId id : graph.nodes.ids()) {
        const RoomKind kind = graph.nodes[id].kind;
        if (kind == RoomKind::Treasure || kind == RoomKind::Shop || kind == RoomKind::Boss)
            found.push_back(depth[id]);
    }
    for (const Edge& edge : graph.edges) {
        if (edge.gate == Gate::Shortcut) found.push_back(open_distances(graph, edge.to)[edge.from]);
    }
    return found;
}

bool bypasses_something(const RoomGraph& graph, const Edge& extra) {
    const Distances without_gate_or_boss = distances(graph, extra.from, [&](const Edge& edge, RoomId left) {
        return edge.gate == Gate::Open && graph.nodes[left].kind != RoomKind::Boss;
    });
    if (without_gate_or_boss[extra.to] == unreached) return true;
    // A new link shortens no way but those through it, and lengthens no row of fights.
    RoomGraph linked = graph;
    linked.link(extra);
    return milestones(linked) != milestones(graph);
}

bool face_to_face(Rect a, Rect b) {
    const Point gap = gap_between(a, b);
    return (gap.x == 0 || gap.y == 0) && gap.x + gap.y <= extra_corridor.length.high;
}

std::optional<Corridor> straight_corridor(const Layout& layout, RoomId a, RoomId b) {
    const Obstacles near = layout.obstacles_in(layout[b].box.grown(extra_corridor.length.high + 1));
    std::optional<Corridor> corridor =
        connect({a, layout[a], layout[a].taken}, {b, layout[b], layout[b].taken}, extra_corridor, near);
    return corridor && corridor->bends() == 0 ? corridor : std::nullopt;
}

} // namespace

void link_neighbours(RoomGraph& graph, Layout& layout, Percent chance, Rng& rng, BuildObserver* observer) {
    std::vector<RoomId> rooms;
    for (const RoomId id : graph.nodes.ids()) {
        if (may_take_extra_link(graph, id)) rooms.push_back(id);
    }
    for (auto next = rooms.begin(); next != rooms.end();) {
        const RoomId a = *next++;
        for (const RoomId b : std::span(next, rooms.end())) {
            if (!face_to_face(layout[a].box, layout[b].box) || graph.link_between(a, b) ||
                !rng.chance(chance))
                continue;
            std::optional<Corridor> corridor = straight_corridor(layout, a, b);
            const Edge edge{.from = a, .to = b, .origin = LinkOrigin::Extra};
            if (!corridor || bypasses_something(graph, edge)) continue;

            layout.put(graph.link(edge), std::move(*corridor));
            show(observer, [&] {
                return BuildStep{fmt::format("Link the neighbours {} and {}", graph.name(a), graph.name(b)),
                                 sketch_of(graph, layout, std::array{a, b}, Sketch::State::JustPlaced)};
            });
        }
    }
}

} // namespace td::graph
