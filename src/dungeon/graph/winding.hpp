#pragma once

// Every loop of a plan runs clockwise, with its inside on the right. That tells, long before a loop closes,
// which of a room's sockets it will shut in.

#include "dungeon/graph/site.hpp"

namespace td::graph {

/// The sockets of one room, as its links take them one by one.
class Doorways {
public:
    /// The room need not stand yet. Links that have their corridors are noted.
    Doorways(const Site& site, RoomId room, const Spot& spot);

    void note(LinkId link, std::size_t socket);

    /// The sockets that are taken, or inside a loop.
    Sockets shut() const { return taken_ | inside_; }
    /// Those, and the ones where this link would bring its loop round a door, or leave too few outside.
    Sockets barred_for(LinkId link) const;

private:
    std::optional<std::size_t> socket_of(LinkId link) const;
    /// The sockets that lie clockwise after `out` and before `in`.
    Sockets wedge(std::size_t out, std::size_t in) const;
    bool suits(LinkId link, std::size_t socket) const;
    bool has_free_neighbour(std::size_t socket, bool clockwise) const;

    std::span<const LinkId> links_;
    std::span<const Corner> corners_;
    std::size_t sockets_;
    std::array<std::int16_t, max_sockets> bearings_{};
    /// By position in `links_`.
    std::array<std::optional<std::uint8_t>, max_sockets> used_;
    Sockets taken_;
    Sockets inside_;
};

/// A thin obstacle that runs outward from the layout's furthest point on that side. A corridor that would go
/// round that side must go round the other.
Rect fence_on(const Layout& layout, Side side);

/// False if the loop that was just closed went round the far side of the floor.
bool runs_clockwise(const Site& site, const Face& face);

} // namespace td::graph
