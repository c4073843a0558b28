#include "dungeon/tunnel/route.hpp"

namespace td::tunnel {
namespace {

bool can_break_out(const Mine& mine, Point cell, Side side) {
    const std::optional<RoomId> room = mine.room_at(cell);
    return !room || mine.chambers()[*room].door_at(cell, side);
}

/// The price is on the wall between two cells, so breaking into floor that is already dug costs as rock does.
std::optional<int> cost_of_step(const Mine& mine, Point cell, Side side, const TunnelSettings& settings) {
    if (mine.is_open(cell, side)) return settings.floor_cost;
    if (can_break_out(mine, cell, side) && can_break_out(mine, cell + step_to(side), opposite(side)))
        return settings.rock_cost;
    return std::nullopt;
}

template <class MayEnter>
Search search_within(Rect area, const Mine& mine, RoomId from, RoomId to, const TunnelSettings& settings,
                     MayEnter may_enter) {
    // One more cell all round lets a tunnel reach a door on the far side of a room.
    return a_star(area.grown(1).clipped(Mine::extent), mine.chambers()[from].heart, mine.chambers()[to].heart,
                  settings.floor_cost, [&](Point cell, Side side) {
                      return may_enter(cell + step_to(side)) ? cost_of_step(mine, cell, side, settings)
                                                             : std::nullopt;
                  });
}

} // namespace

Search route(const Mine& mine, RoomId from, RoomId to, const TunnelSettings& settings) {
    return search_within(mine.bounds(), mine, from, to, settings, [](Point /*cell*/) { return true; });
}

Search private_route(const Mine& mine, RoomId from, RoomId to, const TunnelSettings& settings) {
    const Rect both = mine.chambers()[from].box.joined(mine.chambers()[to].box);
    return search_within(both, mine, from, to, settings, [&](Point cell) {
        return mine.is_rock(cell) || mine.room_at(cell) == from || mine.room_at(cell) == to;
    });
}

} // namespace td::tunnel
