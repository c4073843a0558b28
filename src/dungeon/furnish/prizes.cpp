#include "dungeon/furnish/steps.hpp"

namespace td::furnishing {
namespace {

bool has_gate(const Interior& room, Gate gate) {
    return std::ranges::count(room.doors(), gate, &Door::gate) > 0;
}

/// In the order in which they get the floor's gear: the nearest, then those seen through a shortcut's gate,
/// which must be worth the way round, then the rest.
std::vector<RoomId> treasure_rooms(const Site& site) {
    std::vector<RoomId> rooms = site.by_depth;
    std::erase_if(rooms, [&](RoomId id) { return site.rooms[id].kind() != RoomKind::Treasure; });
    if (rooms.empty()) return rooms;
    std::ranges::sort(std::span(rooms).subspan(1), {}, [&](RoomId id) {
        return std::tuple(!has_gate(site.rooms[id], Gate::Shortcut), site.depth[id], id);
    });
    return rooms;
}

void place_treasure(Site& site, Rng& rng) {
    const PrizeSpec& prizes = site.spec.prizes;
    std::vector<LootId> gear = prizes.treasure;
    if (!prizes.in_order) rng.shuffle(gear);
    const Weighted<LootId>& lesser = prizes.chests.given(RoomKind::Treasure);

    int locks_left = prizes.locks;
    std::size_t placed = 0;
    for (const RoomId id : treasure_rooms(site)) {
        Interior& room = site.rooms[id];
        const LootId loot =
            placed < gear.size() || lesser.empty() ? gear[placed % gear.size()] : lesser.draw(rng);
        // A gate is price enough.
        const bool locked =
            locks_left > 0 && !has_gate(room, Gate::Shortcut) && !has_gate(room, Gate::Locked);
        room.mark(SpotKind::Chest, mark::Chest{loot, locked});
        locks_left -= locked ? 1 : 0;
        ++placed;
    }
}

void stock_shop(Interior& shop, const std::vector<LootId>& stock) {
    const std::size_t places = shop.design() ? shop.spots(SpotKind::Ware).size() : stock.size();
    for (const LootId loot : std::span(stock).first(std::min(places, stock.size()))) {
        shop.mark(SpotKind::Ware, mark::Ware{loot, true});
    }
}

/// Calls `make` for a marker on each spot of that kind, and says how many there were.
template <class Make>
std::size_t fill_spots(Interior& room, SpotKind kind, const Weighted<LootId>& odds, Rng& rng, Make make) {
    const std::size_t spots = odds.empty() ? 0 : room.spots(kind).size();
    for (std::size_t filled = 0; filled < spots; ++filled) room.mark(kind, make(odds.draw(rng)));
    return spots;
}

void place_finds(Interior& room, const PrizeSpec& prizes, Rng& rng) {
    const auto chest = [](LootId loot) { return mark::Chest{loot}; };
    const auto ware = [](LootId loot) { return mark::Ware{loot}; };
    const Weighted<LootId>& chests = prizes.chests.given(room.kind());
    std::size_t finds = fill_spots(room, SpotKind::Ware, prizes.wares.given(room.kind()), rng, ware);
    if (room.kind() == RoomKind::Treasure) return;
    finds += fill_spots(room, SpotKind::Chest, chests, rng, chest);
    // A secret must be worth the flare.
    if (finds == 0 && room.kind() == RoomKind::Secret && !chests.empty()) {
        room.mark(SpotKind::Chest, chest(chests.draw(rng)));
    }
}

} // namespace

void place_prizes(Site& site, Rng rng) {
    place_treasure(site, rng);
    for (Interior& room : site.rooms) {
        if (room.kind() == RoomKind::Shop) {
            stock_shop(room, site.spec.prizes.shop);
        } else {
            place_finds(room, site.spec.prizes, rng);
        }
    }
}

} // namespace td::furnishing
