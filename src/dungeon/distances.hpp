#pragma once

#include "core/flood.hpp"
#include "dungeon/floor.hpp"

#include <span>

namespace td {

/// In links.
using Distances = IdVector<RoomId, int>;
constexpr int unreached = -1;

/// From the nearest of the starts. `ways_from(room, go)` calls `go` with each room one link on.
template <class WaysFrom>
Distances count_links(std::size_t rooms, std::span<const RoomId> starts, WaysFrom ways_from) {
    Distances distance(rooms, unreached);
    for (const RoomId start : starts) distance[start] = 0;
    std::vector<RoomId> first;
    first.reserve(rooms);
    first.assign(starts.begin(), starts.end());
    breadth_first(std::move(first), [&](RoomId room, auto reach) {
        ways_from(room, [&](RoomId beyond) {
            if (distance[beyond] != unreached) return;
            distance[beyond] = distance[room] + 1;
            reach(beyond);
        });
    });
    return distance;
}

} // namespace td
