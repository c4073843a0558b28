#pragma once

// What every generator needs to turn a layout into tiles.

#include "content/room_template.hpp"
#include "dungeon/floor.hpp"

namespace td {

/// A template, as drawn or mirrored.
struct Card {
    TemplateId id{};
    std::uint8_t shape_index = 0;
    const RoomShape* shape = nullptr;
};

/// Copies the card's tiles onto the floor and lists the room.
RoomId add_room(Floor& floor, RoomKind kind, const Card& card, Point corner);

/// Lays ground, with a wall round it wherever there was void.
void dig(Grid<Terrain>& tiles, Rect ground);

} // namespace td
