#pragma once

#include "bot/glimpse.hpp"

namespace td {

/// Whom the bot means to hit, and from how near.
struct Engagement {
    Foe target;
    Fixed range;
    /// Nothing has been hurt for a while, so a clear shot is worth any walk.
    bool is_pressing = false;
};

/// Chooses where to stand in one room.
class Vantage {
public:
    Vantage(const World& world, const Catalog& catalog, RoomId room);

    /// The middle of the tile that best joins a short walk, room to move and a clear shot.
    Vec best_spot(const World& world, std::span<const Foe> foes, const Engagement& engagement) const;

    /// For when no foe is in sight: the nearest place that it has not looked at lately, or else the middle.
    Vec next_to_search(const World& world);

private:
    void shun(Rect tiles, int cost);

    Rect room_;
    /// What is bad about each tile whoever is about: walls and pits beside it, bad footing, traps and kegs.
    Grid<int> drawbacks_;
    Grid<std::uint8_t> searched_;
};

} // namespace td
