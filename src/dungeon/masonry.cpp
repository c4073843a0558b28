#include "dungeon/masonry.hpp"

namespace td {

RoomId add_room(Floor& floor, RoomKind kind, const Card& card, Point corner) {
    floor.tiles.paste(card.shape->tiles, corner);
    return floor.rooms.add({.kind = kind,
                            .box = Rect::at(corner, card.shape->tiles.size()),
                            .from_template = card.id,
                            .shape = card.shape_index});
}

void dig(Grid<Terrain>& tiles, Rect ground) {
    const Rect walled = ground.grown(1);
    for (int y = walled.y; y < walled.bottom(); ++y)
        std::ranges::replace(tiles.row(y).subspan(walled.x, walled.w), Terrain::Void, Terrain::Wall);
    tiles.fill(ground, Terrain::Ground);
}

} // namespace td
