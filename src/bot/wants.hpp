#pragma once

// What is worth doing between fights, as far as the bot has seen the floor.

#include "sim/world.hpp"

#include <set>

namespace td {

struct Errand {
    /// Errands of one urgency are done nearest first.
    enum class Urgency : std::uint8_t { Now, Healing, Shopping, BeforeBoss, Boss, AfterBoss, Exit };

    Vec place;
    /// What to press there; nothing if getting there is enough.
    std::optional<Action> action;
    Urgency urgency{};

    bool operator==(const Errand&) const = default;
};

/// What the map does not show, and so counts only once it has been on screen.
struct Noticed {
    std::set<EntityId> pickups;
    std::set<DoorId> cracks;

    void add_what_shows(const World& world);
};

std::vector<Errand> list_errands(const World& world, const Catalog& catalog, const Noticed& noticed);

/// The floor with a wall wherever the part that has been seen and cleared ends.
TileMap known_ground(const World& world);

} // namespace td
