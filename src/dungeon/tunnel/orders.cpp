#include "dungeon/tunnel/orders.hpp"

namespace td::tunnel {

std::vector<Order> draw_orders(const TunnelSettings& settings, Rng& rng) {
    using enum RoomKind;
    const int caves = settings.caves + rng.between(-settings.spread, settings.spread);
    // Caves left over go to the earlier sectors, which have a key to hide.
    const auto share_of = [&](int sector) { return (caves + sector_count - 1 - sector) / sector_count; };

    std::vector<Order> orders;
    const auto add = [&](int count, Order order) { orders.insert(orders.end(), count, order); };
    add(1, {Entrance, 0, Role::First});
    add(share_of(0) - 1, {Fight, 0, Role::Trunk});
    add(1, {Fight, 0, Role::Spur});
    add(1, {Treasure, 0, Role::Branch});

    add(1, {Fight, 1, Role::Onward});
    add(share_of(1) - 2, {Fight, 1, Role::Trunk});
    add(1, {Fight, 1, Role::Spur});
    add(1, {Shop, 1, Role::Branch});

    add(1, {Fight, 2, Role::Onward});
    add(share_of(2) - 1, {Fight, 2, Role::Trunk});
    add(1, {Treasure, 2, Role::Branch});
    add(1, {Boss, 2, Role::Onward});
    add(1, {Exit, 2, Role::Onward});
    return orders;
}

} // namespace td::tunnel
