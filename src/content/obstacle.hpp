#pragma once

#include "content/legend.hpp"
#include "core/grid.hpp"

namespace td {

/// A small arrangement of terrain and props.
struct ObstacleGroup {
    struct Prop {
        Point tile;
        PropChoice choice;
    };

    /// There is ground under the props.
    Grid<Terrain> tiles;
    std::vector<Prop> props;
};

/// What a slot in a room may hold: one of the groups, or bare ground. A tile that appears by chance is a
/// group of one tile.
struct ObstacleChoice {
    /// At least one, and all of the same size.
    std::vector<ObstacleGroup> groups;
    Percent chance = 100;

    Point size() const { return groups.front().tiles.size(); }
};

/// The groups may use the legend's letters for props of one tile.
ObstacleChoice read_obstacle_choice(const Toml& source, const Legend& legend);

} // namespace td
