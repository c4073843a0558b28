#pragma once

#include "dungeon/graph/corridor.hpp"
#include "dungeon/graph/site.hpp"

namespace td::graph {

/// What the placer thinks of the positions for one room. Lower is better, and 100 is as bad as standing a
/// room's width further from where it should.
class Costs {
public:
    /// `near` holds all obstacles in `area`, where the positions are.
    Costs(const Site& site, const Step& step, const Effort& effort, Rect area, const Obstacles& near);

    /// For spreading the floor, for straying from a loop's other end, and for crowding. Nothing if a loop
    /// could not close from there.
    std::optional<int> of_position(Rect box) const;
    /// For the sockets that it walls off, its own too, of rooms that still need them.
    int of_blocking(const Spot& spot, std::span<const Corridor> corridors);

private:
    /// A free socket, and the ground that a room beyond it would take.
    struct Outlet {
        std::size_t socket;
        Rect mouth;
        std::optional<Rect> porch;
    };
    /// A placed room with links still to come.
    struct Waiting {
        RoomId room;
        /// Holds all its porches.
        Rect yard;
        /// Found when first needed, since most rooms are near no position that is tried.
        std::optional<std::vector<Outlet>> outlets;
    };
    struct Mass {
        Point centre;
        int rooms;
    };

    int of_own_links(const Spot& spot, std::span<const Corridor> corridors) const;
    std::optional<Outlet> outlet_of(const Spot& spot, std::size_t socket) const;
    std::vector<Outlet> outlets_of(RoomId room) const;
    int of_waiting(Waiting& waiting, const Spot& spot, std::span<const Corridor> corridors) const;
    void weigh_rooms();

    const Site& site_;
    const Step& step_;
    const Effort& effort_;
    const Obstacles& near_;
    Rect bounds_;
    std::vector<Waiting> waiting_;

    std::vector<Mass> masses_;
};

} // namespace td::graph
