#pragma once

#include "core/geometry.hpp"

#include <vector>

namespace td {

/// Spreads from the nodes `reached`, nearest first, and returns them all in that order. `go_on(node, reach)`
/// calls `reach` with each neighbour of the node that is new.
template <class Node, class GoOn>
std::vector<Node> breadth_first(std::vector<Node> reached, GoOn go_on) {
    const auto reach = [&](Node node) { reached.push_back(node); };
    for (std::size_t next = 0; next < reached.size();) go_on(Node(reached[next++]), reach);
    return reached;
}

/// The same over tiles and their side neighbours. `enter(tile, from)` says whether the flood goes on into a
/// tile. It must refuse a tile that it has accepted before, and it is not asked about `start`.
template <class Enter>
std::vector<Point> flood(Point start, Enter enter) {
    return breadth_first(std::vector{start}, [&](Point from, auto reach) {
        for (const Side side : all_sides) {
            if (const Point tile = from + step_to(side); enter(tile, from)) reach(tile);
        }
    });
}

} // namespace td
