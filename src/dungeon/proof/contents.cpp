#include "dungeon/link_map.hpp"
#include "dungeon/proof/checks.hpp"

#include <fmt/format.h>

#include <bit>

namespace td::proof {
namespace {

bool needs_a_ring(const Marker& marker) {
    return is_a<mark::Chest>(marker) || is_a<mark::Teleporter>(marker) || is_a<mark::Exit>(marker);
}

bool has_a_ring(const Survey& survey, Point centre) {
    for (const Point tile : around(centre, 1)) {
        if (!is_walkable(survey.shut[tile])) return false;
    }
    return true;
}

/// A chest stops feet. With free tiles all round it, it blocks no walk and no other marker.
Fault check_chests(const Floor& floor) {
    IdVector<RoomId, std::vector<const Marker*>> chests(floor.rooms.size());
    for (const Marker& marker : floor.markers) {
        if (is_a<mark::Chest>(marker)) chests[marker.room].push_back(&marker);
    }
    for (const Marker& marker : floor.markers) {
        const Rect needed = around(marker.tile, is_a<mark::Chest>(marker) ? 1 : 0);
        for (const Marker* chest : chests[marker.room]) {
            if (chest == &marker || !needed.contains(chest->tile)) continue;
            return fmt::format("{} is in the way of {}", name_of(*chest), name_of(marker));
        }
    }
    return std::nullopt;
}

struct Contents {
    int starts = 0;
    int exits = 0;
    int chests = 0;
    int wares_for_sale = 0;
    bool has_boss = false;
    /// A bit for each wave that has an enemy.
    std::uint32_t waves = 0;
};

IdVector<RoomId, Contents> contents_of(const Floor& floor) {
    IdVector<RoomId, Contents> rooms(floor.rooms.size());
    for (const Marker& marker : floor.markers) {
        Contents& room = rooms[marker.room];
        room.starts += is_a<mark::Start>(marker) ? 1 : 0;
        room.exits += is_a<mark::Exit>(marker) ? 1 : 0;
        room.chests += is_a<mark::Chest>(marker) ? 1 : 0;
        if (const auto* ware = std::get_if<mark::Ware>(&marker.what))
            room.wares_for_sale += ware->for_sale ? 1 : 0;
        if (const auto* enemy = std::get_if<mark::Enemy>(&marker.what)) {
            room.waves |= 1U << std::clamp(enemy->wave, 0, 31);
            room.has_boss |= enemy->enemy == floor.boss;
        }
    }
    return rooms;
}

/// Empty if the room holds what it should.
std::string_view complaint_about(RoomKind kind, const Contents& contents) {
    using enum RoomKind;
    if (contents.starts != (kind == Entrance ? 1 : 0)) return "has the wrong number of starts";
    if (contents.exits != (kind == Exit ? 1 : 0)) return "has the wrong number of exits";
    if (kind == Treasure && contents.chests == 0) return "has no chest";
    if (kind == Shop && contents.wares_for_sale == 0) return "has nothing for sale";
    if (kind == Boss && !contents.has_boss) return "lacks the boss";
    if (kind == Fight && contents.waves == 0) return "has no enemies";
    if (is_haven(kind) && contents.waves != 0) return "has enemies";
    if (std::countr_one(contents.waves) != std::popcount(contents.waves)) return "skips a wave";
    return {};
}

} // namespace

Fault check_markers(const Survey& survey) {
    const Floor& floor = survey.floor;
    for (const Marker& marker : floor.markers) {
        const std::optional<DoorId> door = survey.first_door[marker.room];
        if (!door || survey.footing.at(marker.tile) != survey.footing[*door].inner) {
            return fmt::format("{} is cut off from the doors of {}", name_of(marker),
                               name_of(floor.rooms[marker.room]));
        }
        if (needs_a_ring(marker) && !has_a_ring(survey, marker.tile)) {
            return fmt::format("{} needs free tiles all round it", name_of(marker));
        }
    }
    return check_chests(floor);
}

Fault check_room_contents(const Survey& survey) {
    const Floor& floor = survey.floor;
    for (const RoomKind kind : {RoomKind::Entrance, RoomKind::Exit}) {
        const auto rooms = std::ranges::count(floor.rooms, kind, &Room::kind);
        if (rooms != 1) return fmt::format("the floor has {} {} rooms", rooms, name_of(kind));
    }
    const IdVector<RoomId, Contents> contents = contents_of(floor);
    for (const RoomId id : floor.rooms.ids()) {
        const std::string_view complaint = complaint_about(floor.rooms[id].kind, contents[id]);
        if (!complaint.empty()) return fmt::format("{} {}", name_of(floor.rooms[id]), complaint);
    }
    return std::nullopt;
}

Fault check_teleporters(const Survey& survey) {
    const Floor& floor = survey.floor;
    std::vector<RoomId> hosts;
    for (const Marker& marker : floor.markers) {
        if (is_a<mark::Teleporter>(marker)) hosts.push_back(marker.room);
    }
    const Distances distance = LinkMap(floor).distances(hosts, LinkMap::Passing::Everything);
    for (const RoomId id : floor.rooms.ids()) {
        if (distance[id] != unreached && distance[id] <= teleporter_reach) continue;
        return fmt::format("{} has no teleporter within {} links", name_of(floor.rooms[id]),
                           teleporter_reach);
    }
    return std::nullopt;
}

} // namespace td::proof
