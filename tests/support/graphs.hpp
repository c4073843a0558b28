#pragma once

// Room graphs that no designer wrote, for tests and benchmarks of the placer.

#include "content/flow.hpp"
#include "core/geometry.hpp"

#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace td {

struct PlainGraph {
    int rooms = 0;
    std::vector<std::pair<int, int>> links;

    int degree(int room) const {
        const auto ends_here = [&](auto link) { return link.first == room || link.second == room; };
        return static_cast<int>(std::ranges::count_if(links, ends_here));
    }
};

/// Rooms are named r0, r1 and so on. Those with more than four links are hubs. The first of the others is
/// the entrance, the last is the exit, and the rest are fights.
inline Flow flow_of(const PlainGraph& graph) {
    Flow flow{.name = "plain"};
    std::vector<FlowRoomId> small;
    for (int room = 0; room < graph.rooms; ++room) {
        const bool hub = graph.degree(room) > 4;
        const FlowRoomId id =
            flow.rooms.add({"r" + std::to_string(room), hub ? RoomKind::Hub : RoomKind::Fight});
        if (!hub) small.push_back(id);
    }
    flow.rooms[small.front()].kind = RoomKind::Entrance;
    flow.rooms[small.back()].kind = RoomKind::Exit;
    for (const auto& [from, to] : graph.links) {
        flow.links.push_back({static_cast<FlowRoomId>(from), static_cast<FlowRoomId>(to)});
    }
    return flow;
}

/// Ways for links to run between the cells of a lattice, none of which cross.
enum class Mesh : std::uint8_t {
    Square,
    /// With one diagonal in every square, so six links meet.
    Triangular,
    /// With diagonals between every other cell, where eight links meet.
    Star,
};

inline bool are_neighbours(Mesh lattice, Point a, Point b) {
    const Point step = b - a;
    if (std::abs(step.x) != 1 || std::abs(step.y) != 1) return manhattan(a, b) == 1;
    if (lattice == Mesh::Star) return (a.x + a.y) % 2 == 0;
    return lattice == Mesh::Triangular && step.x == step.y;
}

/// The chance that a room grows from one of the newest three, and not from any.
constexpr Percent bushy = 0;
constexpr Percent snaking = 90;

inline int pick_parent(int rooms, Percent growth, Rng& rng) {
    return rng.between(rng.chance(growth) ? std::max(rooms - 3, 0) : 0, rooms - 1);
}

/// A tree grown cell by cell on a lattice, with up to `loops` more links between neighbouring cells.
inline PlainGraph lattice_graph(Mesh lattice, Percent growth, int rooms, int loops, Rng& rng) {
    PlainGraph graph{rooms};
    std::vector<Point> cells{{}};
    std::vector<std::pair<int, int>> unlinked;
    while (std::ssize(cells) < rooms) {
        const int room = static_cast<int>(cells.size());
        const int parent = pick_parent(room, growth, rng);
        Point cell = cells[parent];
        cell.x += rng.between(-1, 1);
        cell.y += rng.between(-1, 1);
        if (!are_neighbours(lattice, cells[parent], cell) || std::ranges::count(cells, cell) > 0) continue;
        for (int other = 0; other < room; ++other) {
            if (!are_neighbours(lattice, cells[other], cell)) continue;
            (other == parent ? graph.links : unlinked).emplace_back(other, room);
        }
        cells.push_back(cell);
    }
    rng.shuffle(unlinked);
    unlinked.resize(std::min<std::size_t>(unlinked.size(), loops));
    graph.links.insert(graph.links.end(), unlinked.begin(), unlinked.end());
    return graph;
}

/// A random tree in which one room in twenty is a hub, with up to `loops` more links, each across one face
/// of its drawing. It is planar, but need not fit on any lattice: it may have large branches inside small
/// loops.
inline PlainGraph planar_graph(Percent growth, int rooms, int loops, Rng& rng) {
    PlainGraph graph{rooms};
    // Each room's neighbours, clockwise.
    std::vector<std::vector<int>> round(rooms);
    std::vector<int> most_links(rooms);
    for (int& most : most_links) most = rng.chance(5) ? 8 : 4;
    const auto is_full = [&](int room) { return std::ssize(round[room]) == most_links[room]; };

    for (int room = 1; room < rooms; ++room) {
        int parent = pick_parent(room, growth, rng);
        while (is_full(parent)) parent = rng.below(room);
        round[parent].push_back(room);
        rng.shuffle(round[parent]);
        round[room].push_back(parent);
        graph.links.emplace_back(parent, room);
    }
    for (int tries = 50 * loops; tries > 0 && std::ssize(graph.links) < rooms - 1 + loops; --tries) {
        std::vector<std::pair<int, int>> face;
        std::pair<int, int> step = rng.pick(graph.links);
        if (rng.chance(50)) std::swap(step.first, step.second);
        while (face.empty() || step != face.front()) {
            face.push_back(step);
            const std::vector<int>& ways = round[step.second];
            step = {step.second,
                    ways[(std::ranges::find(ways, step.first) - ways.begin() + 1) % ways.size()]};
        }
        const auto [before_a, a] = rng.pick(face);
        const auto [before_b, b] = rng.pick(face);
        if (a == b || is_full(a) || is_full(b) || std::ranges::count(round[a], b) > 0) continue;
        round[a].insert(std::ranges::find(round[a], before_a) + 1, b);
        round[b].insert(std::ranges::find(round[b], before_b) + 1, a);
        graph.links.emplace_back(a, b);
    }
    return graph;
}

/// Puts new rooms into random links, which makes loops that share long stretches and lie inside each other.
inline PlainGraph subdivided(PlainGraph graph, int rooms, Rng& rng) {
    for (; graph.rooms < rooms; ++graph.rooms) {
        const int beyond = std::exchange(rng.pick(graph.links).second, graph.rooms);
        graph.links.emplace_back(graph.rooms, beyond);
    }
    return graph;
}

/// Square lattice graphs, each joined to the one before by a link between the last-grown rooms that have a
/// side free.
inline PlainGraph graphs_in_a_row(int count, int rooms_each, int loops_each, Rng& rng) {
    PlainGraph row;
    for (int index = 0; index < count; ++index) {
        const int first = row.rooms;
        for (const auto& [a, b] : lattice_graph(Mesh::Square, bushy, rooms_each, loops_each, rng).links) {
            row.links.emplace_back(first + a, first + b);
        }
        row.rooms += rooms_each;
        if (index == 0) continue;
        int way_in = row.rooms - 2;
        while (row.degree(way_in) > 2) --way_in;
        int way_out = first - 1;
        while (row.degree(way_out) > 2) --way_out;
        row.links.emplace_back(way_out, way_in);
    }
    return row;
}

struct GraphFamily {
    std::string_view name;
    PlainGraph (*make)(int rooms, int loops, Rng& rng);
};

template <Mesh Cells, Percent Growth>
PlainGraph on_lattice(int rooms, int loops, Rng& rng) {
    return lattice_graph(Cells, Growth, rooms, loops, rng);
}

/// Families whose graphs have a drawing with short links.
constexpr auto drawable_families = std::to_array<GraphFamily>({
    {"grid", on_lattice<Mesh::Square, bushy>},
    {"snake", on_lattice<Mesh::Square, snaking>},
    {"triangles", on_lattice<Mesh::Triangular, bushy>},
    {"stars", on_lattice<Mesh::Star, bushy>},

});

} // namespace td
