#pragma once

#include "dungeon/furnish/interior.hpp"
#include "dungeon/link_map.hpp"

namespace td::furnishing {

/// A floor while it is furnished.
struct Site {
    Site(Floor& laid_out, const Catalog& content, const FloorSpec& settings);

    Floor& floor;
    const Catalog& catalog;
    const FloorSpec& spec;
    LinkMap links;
    /// Links from the entrance, by the way that the hero first comes. Every room has one.
    Distances depth;
    /// The least deep first.
    std::vector<RoomId> by_depth;
    IdVector<RoomId, Interior> rooms;
};

} // namespace td::furnishing
