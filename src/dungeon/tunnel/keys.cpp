#include "dungeon/tunnel/keys.hpp"

#include "dungeon/link_map.hpp"
#include "dungeon/tunnel/carve.hpp"

namespace td::tunnel {
namespace {

RoomId first_room_of(const Mine& mine, int sector) {
    return static_cast<RoomId>(std::ranges::find(mine.chambers(), sector, &Chamber::sector) -
                               mine.chambers().begin());
}

/// The best cave is off the straight way through the sector, but a short walk from the lock.
RoomId choose_cave(const Mine& mine, const LinkMap& map, int sector) {
    constexpr int longest_walk = 3;
    const RoomId beyond = first_room_of(mine, sector + 1);
    const Distances from_start = map.distances(first_room_of(mine, sector));
    const Distances to_lock = map.distances(beyond);
    const auto merit_of = [&](RoomId cave) {
        const int detour = from_start[cave] + to_lock[cave] - from_start[beyond];
        return std::tuple(to_lock[cave] <= longest_walk, detour, to_lock[cave]);
    };

    std::vector<RoomId> caves;
    for (const RoomId room : mine.chambers().ids()) {
        if (mine.chambers()[room].sector == sector && !mine.chambers()[room].authored) caves.push_back(room);
    }
    return std::ranges::max(caves, {}, merit_of);
}

mark::Key key_of(const Floor& floor, int sector) {
    mark::Key key{.sector = static_cast<std::uint8_t>(sector)};
    for (const DoorId id : floor.doors.ids()) {
        if (floor.doors[id].gate == Gate::Sector && floor.doors[id].sector == sector) key.opens.push_back(id);
    }
    return key;
}

} // namespace

void hide_keys(Floor& floor, const Mine& mine, const Weighted<LootId>& prizes, Rng& rng) {
    const LinkMap map(floor);
    for (int sector = 0; sector + 1 < sector_count; ++sector) {
        const RoomId cave = choose_cave(mine, map, sector);
        const Point middle = ground_of(mine.chambers()[cave].parts.front()).centre() + shift_of(mine);
        floor.markers.push_back({cave, middle + step_to(Side::West), key_of(floor, sector)});
        if (!prizes.empty())
            floor.markers.push_back({cave, middle + step_to(Side::East), mark::Ware{prizes.draw(rng)}});
    }
}

} // namespace td::tunnel
