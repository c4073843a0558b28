#include "dungeon/obstacles.hpp"

namespace td {
namespace {

void add_group(Floor& floor, const Catalog& catalog, const ObstacleGroup& group, Rect slot, Rng& rng) {
    const bool mirrored = rng.chance(50);
    const auto on_floor = [&](Point tile) {
        return slot.corner() + Point{mirrored ? slot.w - 1 - tile.x : tile.x, tile.y};
    };
    for (const Point tile : group.tiles.bounds()) floor.tiles[on_floor(tile)] = group.tiles[tile];
    for (const auto& [tile, choice] : group.props) {
        const std::optional<PropId> prop = choice.draw(rng);
        if (!prop) continue;
        floor.props.push_back({*prop, on_floor(tile)});
        floor.tiles[on_floor(tile)] = catalog.props[*prop].terrain();
    }
}

} // namespace

void add_obstacles(Floor& floor, const Catalog& catalog, Rng& rng) {
    for (const Room& room : floor.rooms) {
        if (!room.from_template) continue;
        for (const ObstacleSlot& slot : catalog.rooms[*room.from_template].shapes[room.shape].obstacles) {
            if (!rng.chance(slot.choice->chance)) continue;
            const ObstacleGroup& group = rng.pick(slot.choice->groups);
            add_group(floor, catalog, group, slot.tiles.moved(room.box.corner()), rng);
        }
    }
}

} // namespace td
