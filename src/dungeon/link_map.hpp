#pragma once

#include "dungeon/distances.hpp"

namespace td {

/// No room is more links than this from a teleporter.
constexpr int teleporter_reach = 3;

/// A floor's rooms as a graph, for distances in links.
class LinkMap {
public:
    /// Which gates a walk may pass. Each admits what the one before it does.
    enum class Passing : std::uint8_t {
        /// Open doors and sector gates, whose keys lie on the way.
        MainWays,
        /// Plain locks and secret walls too.
        AllButShortcuts,
        Everything,
    };

    struct Neighbour {
        RoomId room{};
        Gate gate{};
    };

    explicit LinkMap(const Floor& floor);

    static bool admits(Passing passing, Gate gate);

    /// One for each of the room's links.
    std::span<const Neighbour> neighbours(RoomId room) const;

    /// From the nearest of the starts.
    Distances distances(std::span<const RoomId> starts, Passing passing) const;
    Distances distances(RoomId start, Passing passing = Passing::Everything) const;

    /// From the entrance. By default a room behind a shortcut, a plain lock or a secret wall has no depth.
    Distances depths(Passing passing = Passing::MainWays) const;

private:
    std::vector<RoomId> entrances_;
    /// Those of one room lie together, from its entry in `firsts_` to the next.
    std::vector<Neighbour> neighbours_;
    std::vector<std::size_t> firsts_;
};

/// In the order of their ids.
std::vector<RoomId> rooms_of_kind(const Floor& floor, RoomKind kind);

} // namespace td
