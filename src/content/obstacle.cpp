#include "content/obstacle.hpp"

#include "content/room_check.hpp"
#include "core/flood.hpp"
#include "core/toml.hpp"

#include <fmt/format.h>

namespace td {
namespace {

const PropChoice* small_prop(const Legend& legend, char symbol) {
    const auto entry = legend.find(symbol);
    const PropChoice* choice = entry == legend.end() ? nullptr : std::get_if<PropChoice>(&entry->second);
    return choice && choice->size == Point{1, 1} ? choice : nullptr;
}

/// Ground that a group shuts in could trap a hero who rolls into it.
void check_no_ground_is_shut_in(const ObstacleGroup& group, const Toml& grid) {
    Grid<Terrain> unreached(group.tiles.bounds().grown(1).size(), Terrain::Ground);
    constexpr Point rim{1, 1};
    unreached.paste(group.tiles, rim);
    for (const ObstacleGroup::Prop& prop : group.props) unreached[prop.tile + rim] = Terrain::Solid;
    flood({}, [&](Point tile, Point /*from*/) {
        return unreached.contains(tile) && is_walkable(std::exchange(unreached[tile], Terrain::Void));
    });
    for (const Point tile : group.tiles.bounds()) {
        if (is_walkable(unreached[tile + rim])) fail_at_tile(grid, tile, "this ground is shut in");
    }
}

ObstacleGroup read_group(const Toml& grid, const Legend& legend) {
    const Grid<char> letters = grid.grid();
    ObstacleGroup group{.tiles = Grid<Terrain>(letters.size(), Terrain::Ground)};
    for (const Point tile : letters.bounds()) {
        const std::optional<Terrain> terrain = terrain_of(letters[tile]);
        if (terrain && terrain != Terrain::Void) {
            group.tiles[tile] = *terrain;
        } else if (const PropChoice* choice = small_prop(legend, letters[tile])) {
            group.props.push_back({tile, *choice});
        } else {
            fail_at_tile(
                grid, tile,
                fmt::format("'{}' is neither terrain nor a one-tile prop from earlier in this legend",
                            letters[tile]));
        }
    }
    check_no_ground_is_shut_in(group, grid);
    return group;
}

} // namespace

ObstacleChoice read_obstacle_choice(const Toml& source, const Legend& legend) {
    ObstacleChoice choice{.chance = source.integer_or("chance", 1, 100, 100)};
    for (const Toml& grid : source.items("tiles")) {
        choice.groups.push_back(read_group(grid, legend));
        if (choice.groups.back().tiles.size() != choice.size())
            grid.fail("groups that share a letter must have the same size");
    }
    if (choice.groups.empty()) source.fail("'tiles' needs at least one group");
    return choice;
}

} // namespace td
