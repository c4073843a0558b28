#pragma once

#include "sim/world.hpp"

namespace td {

/// A length of the rails or carpet that a theme lays from door to door. Doors are two tiles wide, so a track
/// runs along the lines between tiles.
struct TrackPiece {
    /// The tile at whose top left corner its middle lies.
    Point corner;
    /// 1, 2, 4 and 8 for an arm to the north, east, south and west.
    unsigned arms = 0;
};

/// From each door in to the middle of its room and out along its passage, as far as there is plain ground.
/// `shown` has secrets walled up. A boss's room has a floor of its own.
std::vector<TrackPiece> lay_tracks(const World& world, const Grid<Terrain>& shown);

} // namespace td
