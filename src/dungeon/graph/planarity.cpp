#include "dungeon/graph/planarity.hpp"

// Boost 1.74 would use std::unary_function, which libc++ has removed.
#define BOOST_NO_CXX98_FUNCTION_BASE

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>

#include <bit>

namespace td::graph {
namespace {

bool is_planar(std::size_t rooms, std::span<const Edge> edges) {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> drawing(rooms);
    for (const Edge& edge : edges) boost::add_edge(index_of(edge.from), index_of(edge.to), drawing);
    return boost::boyer_myrvold_planarity_test(drawing);
}

} // namespace

std::vector<RoomId> crossing_rooms(const RoomGraph& graph) {
    std::vector<Edge> edges(graph.edges.begin(), graph.edges.end());
    if (is_planar(graph.nodes.size(), edges)) return {};

    // Drops every link that the crossing does not need, in ever smaller runs. What stays is K5 or K3,3 with
    // rooms along its edges. Boost's own witness may hold more than that, and would name innocent rooms.
    for (std::size_t run = std::bit_floor(edges.size()); run > 0; run /= 2) {
        for (std::size_t at = 0; at + run <= edges.size();) {
            std::vector<Edge> fewer = edges;
            const auto first = fewer.begin() + static_cast<std::ptrdiff_t>(at);
            fewer.erase(first, first + static_cast<std::ptrdiff_t>(run));
            if (is_planar(graph.nodes.size(), fewer)) {
                at += run;
            } else {
                edges = std::move(fewer);
            }
        }
    }

    std::vector<RoomId> rooms;
    for (const RoomId id : graph.nodes.ids()) {
        const auto ends_here = [&](const Edge& edge) { return edge.from == id || edge.to == id; };
        if (std::ranges::count_if(edges, ends_here) > 2) rooms.push_back(id);
    }
    return rooms;
}

} // namespace td::graph
