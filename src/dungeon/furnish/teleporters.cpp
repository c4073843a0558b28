#include "dungeon/furnish/steps.hpp"

#include <ranges>

namespace td::furnishing {
namespace {

/// The teleporters placed so far, and how far each room is from the nearest.
class Network {
public:
    explicit Network(Site& site) : site_(site), distance_(site.rooms.size(), teleporter_reach + 1) {}

    bool serves(RoomId room) const { return distance_[room] <= teleporter_reach; }

    /// False if the room has no space for one.
    bool add(RoomId room) {
        if (!site_.rooms[room].mark(SpotKind::Teleporter, mark::Teleporter{})) return false;
        spread(room, 0);
        return true;
    }

private:
    /// A teleporter serves no room that the hero comes to while a gate between the two may still be shut.
    void spread(RoomId room, int links) {
        if (links >= distance_[room]) return;
        distance_[room] = links;
        for (const LinkMap::Neighbour& beyond : site_.links.neighbours(room)) {
            const bool leads_in =
                beyond.gate != Gate::Shortcut && site_.depth[beyond.room] > site_.depth[room];
            if (beyond.gate == Gate::Open || leads_in) spread(beyond.room, links + 1);
        }
    }

    Site& site_;
    Distances distance_;
};

bool always_has_one(const Site& site, RoomId room) {
    const RoomKind kind = site.rooms[room].kind();
    const auto is_way_on = [](const LinkMap::Neighbour& beyond) { return beyond.gate != Gate::Secret; };
    const bool is_dead_end = std::ranges::count_if(site.links.neighbours(room), is_way_on) == 1;
    return kind == RoomKind::Entrance || kind == RoomKind::Hub || kind == RoomKind::Shop ||
           (kind == RoomKind::Treasure && is_dead_end);
}

/// The room, and those within reach on its way back to the entrance.
std::vector<RoomId> way_back(const Site& site, RoomId room) {
    std::vector<RoomId> way{room};
    const auto leads_back = [&](const LinkMap::Neighbour& beyond) {
        return beyond.gate != Gate::Shortcut && site.depth[beyond.room] < site.depth[way.back()];
    };
    while (way.size() <= teleporter_reach) {
        const auto neighbours = site.links.neighbours(way.back());
        const auto back = std::ranges::find_if(neighbours, leads_back);
        if (back == neighbours.end()) break;
        way.push_back(back->room);
    }
    return way;
}

} // namespace

void place_teleporters(Site& site) {
    Network network(site);
    for (const RoomId room : site.rooms.ids()) {
        if (always_has_one(site, room)) network.add(room);
    }
    // Serving the deepest room first, from as far back as will do, takes the fewest on a tree.
    for (const RoomId room : std::views::reverse(site.by_depth)) {
        if (network.serves(room)) continue;
        const std::vector<RoomId> way = way_back(site, room);
        for (const RoomId host : std::views::reverse(way)) {
            if (site.rooms[host].kind() != RoomKind::Boss && network.add(host)) break;
        }
    }
}

} // namespace td::furnishing
