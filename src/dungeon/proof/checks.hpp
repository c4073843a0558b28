#pragma once

#include "dungeon/proof.hpp"
#include "dungeon/proof/regions.hpp"

namespace td::proof {

/// What the checks read off a floor's tiles. Its doorways have been checked.
struct Survey {
    explicit Survey(const Floor& surveyed);

    const Floor& floor;
    /// The tiles, with every door walled up.
    Grid<Terrain> shut;
    /// What walls enclose. A roll crosses a pit and a shot breaks a crate, so only walls keep rooms apart.
    Regions areas;
    /// What feet can reach. Here pits, props and breakable blocks count as walls.
    Regions footing;
    /// The doors that lead out into each area, which makes it a passage.
    IdVector<RegionId, std::vector<DoorId>> mouths;
    /// The first door of each room, which the rest of the room must be joined to.
    IdVector<RoomId, std::optional<DoorId>> first_door;
};

// For messages, each with its position in tiles.
std::string place_of(Point tile);
std::string name_of(const Room& room);
std::string name_of(const Door& door);
std::string name_of(const Marker& marker);

template <class What>
bool is_a(const Marker& marker) {
    return std::holds_alternative<What>(marker.what);
}

// walls.cpp: the floor is soundly built.

/// Rooms lie on the map, and on a graph floor their boxes do not overlap.
Fault check_boxes(const Floor& floor);
/// Each door fills a gap in its room's wall, and can be walked through.
Fault check_doorways(const Floor& floor);
/// Nothing within the walls touches the void.
Fault check_void(const Survey& survey);
/// Doors are the only ways out of a room, and inside it they are all joined.
Fault check_sealed_rooms(const Survey& survey);

// passages.cpp: the tiles agree with the links.

/// No corridor ends blind.
Fault check_passages(const Survey& survey);
/// Rooms that a link joins are joined on the tiles, through its gate, and no others are.
Fault check_links(const Survey& survey);

// contents.cpp: things are where they belong.

/// Each marker can be walked to from its room's doors, and has the space that it needs.
Fault check_markers(const Survey& survey);
/// There is one start and one exit, and each room holds what its kind promises.
Fault check_room_contents(const Survey& survey);
/// Every room is near a teleporter.
Fault check_teleporters(const Survey& survey);

// walks.cpp: the floor can be played through.

/// Each gate has its key, or its switch on the inner side.
Fault check_openers(const Survey& survey);
/// The exit can be reached without a plain key or a flare, but not past the boss; with them, so can all else.
Fault check_walks(const Survey& survey);

} // namespace td::proof
