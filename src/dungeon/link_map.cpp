#include "dungeon/link_map.hpp"

#include <numeric>

namespace td {

LinkMap::LinkMap(const Floor& floor)
    : entrances_(rooms_of_kind(floor, RoomKind::Entrance)), neighbours_(2 * floor.links.size()),
      firsts_(floor.rooms.size() + 1) {
    // A counting sort: find where each room's share ends, then fill it from the back.
    for (const Link& link : floor.links) {
        ++firsts_[index_of(link.from)];
        ++firsts_[index_of(link.to)];
    }
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    for (const Link& link : floor.links) {
        neighbours_[--firsts_[index_of(link.from)]] = {link.to, link.gate};
        neighbours_[--firsts_[index_of(link.to)]] = {link.from, link.gate};
    }
}

bool LinkMap::admits(Passing passing, Gate gate) {
    if (gate == Gate::Open || gate == Gate::Sector) return true;
    return passing >= (gate == Gate::Shortcut ? Passing::Everything : Passing::AllButShortcuts);
}

std::span<const LinkMap::Neighbour> LinkMap::neighbours(RoomId room) const {
    const std::size_t first = firsts_[index_of(room)];
    return std::span(neighbours_).subspan(first, firsts_[index_of(room) + 1] - first);
}

LinkMap::Distances LinkMap::distances(std::span<const RoomId> starts, Passing passing) const {
    Distances distance(firsts_.size() - 1, unreached);
    std::vector<RoomId> reached;
    reached.reserve(distance.size());
    const auto reach = [&](RoomId room, int links) {
        if (distance[room] != unreached) return;
        distance[room] = links;
        reached.push_back(room);
    };
    for (const RoomId start : starts) reach(start, 0);
    for (std::size_t next = 0; next < reached.size();) {
        const RoomId room = reached[next++];
        for (const Neighbour& beyond : neighbours(room)) {
            if (admits(passing, beyond.gate)) reach(beyond.room, distance[room] + 1);
        }
    }
    return distance;
}

LinkMap::Distances LinkMap::distances(RoomId start, Passing passing) const {
    return distances(std::span(&start, 1), passing);
}

LinkMap::Distances LinkMap::depths(Passing passing) const {
    return distances(entrances_, passing);
}

std::vector<RoomId> rooms_of_kind(const Floor& floor, RoomKind kind) {
    std::vector<RoomId> rooms;
    for (const RoomId id : floor.rooms.ids()) {
        if (floor.rooms[id].kind == kind) rooms.push_back(id);
    }
    return rooms;
}

} // namespace td
