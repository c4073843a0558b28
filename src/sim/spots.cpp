#include "sim/spots.hpp"

#include "sim/trail.hpp"

namespace td {
namespace {

/// Of the room's tiles that are joined on foot to its doors, the middle of the one that costs least.
template <class Cost>
Vec cheapest(const World& world, RoomId room, Point half, Cost cost) {
    const Rect box = world.floor.rooms[room].box;
    Vec best = centre_of(world.areas.threshold(room));
    const Trail trail(world.map, box, best, Mover::Walker);
    std::optional<decltype(cost(best))> least;
    for (const Point tile : box) {
        const Vec spot = centre_of(tile);
        if (!trail.distance(tile) || world.areas.room_at(tile) != room) continue;
        if (!world.map.fits(spot, half, Mover::Walker) || (least && cost(spot) >= *least)) continue;
        least = cost(spot);
        best = spot;
    }
    return best;
}

std::optional<RoomId> room_in_play(const World& world) {
    return world.fight ? world.fight->room : world.areas.room_of(world.area);
}

} // namespace

Rect heros_room(const World& world) {
    if (const std::optional<RoomId> room = room_in_play(world)) return world.floor.rooms[*room].box;
    return Rect::at(tile_at(world.hero.position) - standard_room / 2, standard_room)
        .clipped(world.map.bounds());
}

Vec random_spot(World& world) {
    constexpr int most_draws = 50;
    const Rect box = heros_room(world).scaled(tile_size);
    for (int draw = 0; draw < most_draws; ++draw) {
        const int x = box.x + world.combat_rng.below(box.w);
        const int y = box.y + world.combat_rng.below(box.h);
        const Point tile = tile_at({x, y});
        if (world.map.at(tile) == Obstacle::None && world.areas.at(tile) == world.area) return {x, y};
    }
    return world.hero.footing;
}

Vec drop_spot(const World& world, Vec wanted) {
    const std::optional<RoomId> room = world.areas.room_at(tile_at(wanted));
    if (!room) return world.hero.footing;
    return cheapest(world, *room, {}, [&](Vec spot) { return (spot - wanted).raw_length_squared(); });
}

Vec standing_spot(const World& world, Vec wanted, Point half, Fixed clearance) {
    const std::optional<RoomId> room = room_in_play(world);
    if (!room) return world.hero.footing;
    return cheapest(world, *room, half, [&](Vec spot) {
        const Fixed too_near = std::max<Fixed>(clearance - (spot - world.hero.position).length(), 0);
        return std::pair(too_near.raw(), (spot - wanted).raw_length_squared());
    });
}

} // namespace td
