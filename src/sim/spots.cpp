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

} // namespace

Vec drop_spot(const World& world, Vec wanted) {
    const std::optional<RoomId> room = world.areas.room_at(tile_at(wanted));
    if (!room) return world.hero.footing;
    return cheapest(world, *room, {}, [&](Vec spot) { return (spot - wanted).raw_length_squared(); });
}

Vec standing_spot(const World& world, Vec wanted, Point half, Fixed clearance) {
    const std::optional<RoomId> room = world.fight ? world.fight->room : world.areas.room_of(world.area);
    if (!room) return world.hero.footing;
    return cheapest(world, *room, half, [&](Vec spot) {
        const Fixed too_near = std::max<Fixed>(clearance - (spot - world.hero.position).length(), 0);
        return std::pair(too_near.raw(), (spot - wanted).raw_length_squared());
    });
}

} // namespace td
