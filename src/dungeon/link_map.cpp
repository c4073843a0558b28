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

Distances LinkMap::distances(std::span<const RoomId> starts, Passing passing) const {
    return count_links(firsts_.size() - 1, starts, [&](RoomId room, auto go) {
        for (const Neighbour& beyond : neighbours(room)) {
            if (admits(passing, beyond.gate)) go(beyond.room);
        }
    });
}

Distances LinkMap::distances(RoomId start, Passing passing) const {
    return distances(std::span(&start, 1), passing);
}

Distances LinkMap::depths(Passing passing) const {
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
