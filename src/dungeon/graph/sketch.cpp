#include "dungeon/graph/sketch.hpp"

#include "core/screen.hpp"

#include <fmt/format.h>

namespace td::graph {
namespace {

using Positions = IdVector<RoomId, std::optional<Point>>;

/// Adds the rooms that have a position, and the links between them.
template <class StateOf>
void add_graph(Sketch& sketch, const RoomGraph& graph, const Positions& positions, StateOf state_of) {
    IdVector<RoomId, std::size_t> index(graph.nodes.size());
    for (const RoomId id : graph.nodes.ids()) {
        if (!positions[id]) continue;
        const Node& node = graph.nodes[id];
        index[id] = sketch.nodes.size();
        sketch.nodes.push_back({std::string(node.id.empty() ? name_of(node.kind) : node.id), node.kind,
                                *positions[id], state_of(id)});
    }
    for (const Edge& edge : graph.edges) {
        if (!positions[edge.from] || !positions[edge.to]) continue;
        sketch.edges.push_back({index[edge.from], index[edge.to], edge.gate});
    }
}

std::string label_of(const FlowRoom& room) {
    const auto [low, high] = room.count;
    const std::string name = room.branch ? room.id + "?" : room.id;
    if (low != high) return fmt::format("{} x{}-{}", name, low, high);
    return low == 1 ? name : fmt::format("{} x{}", name, low);
}

/// Gives each room the column of its distance, and each branch a row of its own. Returns the next free row.
int arrange(const RoomGraph& graph, const Distances& distance, RoomId room, int row, Positions& positions) {
    positions[room] = Point{distance[room] * standard_room.x, row * standard_room.y};
    int free_row = row;
    for (const LinkId link : graph.nodes[room].links) {
        const RoomId beyond = graph.edges[link].other(room);
        if (positions[beyond] || distance[beyond] != distance[room] + 1) continue;
        free_row = arrange(graph, distance, beyond, free_row, positions);
    }
    return std::max(free_row, row + 1);
}

} // namespace

Sketch sketch_of(const Flow& flow) {
    std::vector<std::string> labels;
    for (const FlowRoom& room : flow.rooms) labels.push_back(label_of(room));
    RoomGraph graph;
    for (const FlowRoomId id : flow.rooms.ids()) graph.nodes.add({flow.rooms[id].kind, labels[index_of(id)]});
    for (const FlowLink& link : flow.links) {
        graph.link({static_cast<RoomId>(link.from), static_cast<RoomId>(link.to), link.gate});
    }
    return sketch_of(graph);
}

Sketch sketch_of(const RoomGraph& graph, std::optional<RoomId> marked) {
    const RoomId start = graph.first(RoomKind::Entrance).value_or(RoomId{});
    Positions positions(graph.nodes.size());
    const Distances distance =
        distances(graph, start, [](const Edge& edge, RoomId left) { return edge.can_be_passed_from(left); });
    arrange(graph, distance, start, 0, positions);
    Sketch sketch;
    add_graph(sketch, graph, positions,
              [&](RoomId id) { return id == marked ? Sketch::State::JustPlaced : Sketch::State::Placed; });
    return sketch;
}

Sketch sketch_of(const RoomGraph& graph, const Layout& layout, std::span<const RoomId> marked,
                 Sketch::State state) {
    const auto state_of = [&](RoomId id) {
        return std::ranges::count(marked, id) > 0 ? state : Sketch::State::Placed;
    };
    Sketch sketch;
    Positions positions(graph.nodes.size());
    for (const RoomId id : graph.nodes.ids()) {
        if (!layout.spots()[id]) continue;
        positions[id] = layout[id].box.centre();
        sketch.boxes.push_back({layout[id].box, graph.nodes[id].kind, state_of(id)});
    }
    for (const std::optional<Corridor>& corridor : layout.corridors()) {
        if (corridor) corridor->for_each_stroke([&](Rect floor) { sketch.corridors.push_back(floor); });
    }
    add_graph(sketch, graph, positions, state_of);
    return sketch;
}

Sketch sketch_of(const Floor& floor) {
    Sketch sketch{.tiles = floor.tiles};
    Positions positions;
    for (const Room& room : floor.rooms) positions.add(room.box.centre());
    add_graph(sketch, graph_of(floor), positions, [](RoomId /*id*/) { return Sketch::State::Placed; });
    return sketch;
}

} // namespace td::graph
