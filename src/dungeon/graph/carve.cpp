#include "dungeon/graph/carve.hpp"

namespace td::graph {
namespace {

Rect bounds_of(const Layout& layout) {
    Rect bounds = layout.room_bounds();
    for (const std::optional<Corridor>& corridor : layout.corridors()) {
        corridor->for_each_stroke([&](Rect floor) { bounds = bounds.joined(floor.grown(1)); });
    }
    return bounds;
}

Door door_of(const Layout& layout, const Corridor& corridor, RoomId room) {
    const bool is_first = corridor.ends[0].room == room;
    const Side side = layout[room].sockets()[corridor.ends[is_first ? 0 : 1].socket].side;
    const Rect mouth = brush_at(is_first ? corridor.path.front() : corridor.path.back());
    return {
        .room = room, .tiles = mouth.moved(step_to(opposite(side))).clipped(layout[room].box), .side = side};
}

/// The room whose door holds the gate.
RoomId gated_end(const RoomGraph& graph, const Edge& edge) {
    if (edge.gate == Gate::Locked) return edge.to;
    // A cracked wall is seen from outside the secret room, whichever way the link was written.
    if (edge.gate == Gate::Secret && graph.nodes[edge.from].kind == RoomKind::Secret &&
        graph.nodes[edge.to].kind != RoomKind::Secret) {
        return edge.to;
    }
    return edge.from;
}

} // namespace

Floor carve(const RoomGraph& graph, const Layout& layout) {
    const Rect bounds = bounds_of(layout);
    const Point shift = Point{} - bounds.corner();
    Floor floor{.generator = Generator::Graph, .tiles = Grid<Terrain>(bounds.size(), Terrain::Void)};
    floor.rooms.reserve(graph.nodes.size());
    floor.links.reserve(graph.edges.size());
    floor.doors.reserve(2 * graph.edges.size());

    for (const RoomId id : graph.nodes.ids()) {
        const Spot& spot = layout[id];
        add_room(floor, graph.nodes[id].kind, spot.card, spot.box.corner() + shift);
        floor.rooms[id].node = graph.nodes[id].id;
    }
    for (const LinkId id : graph.edges.ids()) {
        const Edge& edge = graph.edges[id];
        const Corridor& corridor = *layout.corridors()[id];
        corridor.for_each_stroke([&](Rect ground) { dig(floor.tiles, ground.moved(shift)); });
        floor.links.add({edge.from, edge.to, edge.gate, edge.origin, corridor.length()});
        for (const RoomId room : {edge.from, edge.to}) {
            Door door = door_of(layout, corridor, room);
            door.tiles = door.tiles.moved(shift);
            if (room == gated_end(graph, edge)) door.gate = edge.gate;
            floor.tiles.fill(door.tiles, Terrain::Ground);
            floor.doors.add(door);
        }
    }
    return floor;
}

} // namespace td::graph
