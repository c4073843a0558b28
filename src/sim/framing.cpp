#include "sim/framing.hpp"

#include "sim/exploring.hpp"

namespace td {
namespace {

/// The nearest start to `wanted` that keeps a span of the screen within a room's; its middle if it is
/// smaller.
int fit(int wanted, int screen, int room_start, int room_length) {
    if (room_length <= screen) return room_start + ((room_length - screen) / 2);
    return std::clamp(wanted, room_start, room_start + room_length - screen);
}

Point corner_in_room(const World& world, RoomId room, Point wanted) {
    const Rect box = world.floor.rooms[room].box.scaled(tile_size);
    const Rect padded = Rect::at(box.corner() - room_inset, box.size() + room_inset * 2);
    return {fit(wanted.x, screen_size.x, padded.x, padded.w),
            fit(wanted.y, screen_size.y, padded.y, padded.h)};
}

/// Halfway to a boss, as far as keeps the hero well inside the picture. A boss is the first in its fight.
Point lean_to_boss(const World& world, Vec hero) {
    constexpr Point most{96, 52};
    constexpr Vec head{0, -24};
    if (!world.fight || world.enemies.empty() || world.floor.rooms[world.fight->room].kind != RoomKind::Boss)
        return {};
    const Point half = (world.enemies.front().position + head - hero).round() / 2;
    return {std::clamp(half.x, -most.x, most.x), std::clamp(half.y, -most.y, most.y)};
}

} // namespace

Rect framing(const World& world, Vec hero) {
    const Point on_hero = hero.round() - screen_size / 2;
    if (const std::optional<RoomId> room = world.areas.room_of(world.area)) {
        return Rect::at(corner_in_room(world, *room, on_hero + lean_to_boss(world, hero)), screen_size);
    }
    if (const std::optional<DoorId> gate = gate_in_view(world)) {
        // As far into the room behind the gate as keeps the hero in the picture.
        constexpr Point lean = screen_size / 2 - Point{2, 2} * tile_size;
        const Point toward = corner_in_room(world, world.floor.doors[*gate].room, on_hero) - on_hero;
        const Point shift{std::clamp(toward.x, -lean.x, lean.x), std::clamp(toward.y, -lean.y, lean.y)};
        return Rect::at(on_hero + shift, screen_size);
    }
    return Rect::at(on_hero, screen_size);
}

} // namespace td
