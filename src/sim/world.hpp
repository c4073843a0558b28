#pragma once

#include "sim/areas.hpp"
#include "sim/fixtures.hpp"
#include "sim/tile_map.hpp"

namespace td {

struct Fight {
    RoomId room{};
    int wave = 0;
    Ticks began_at = 0;
};

struct PendingEffect {
    Effect effect;
    Cause cause;
};

struct Tally {
    Ticks ticks = 0;
    int kills = 0;
    int fights_won = 0;
};

/// One floor in play. A plain value: it can be copied, and it holds ids, never pointers.
struct World {
    /// As it was built. What changes is below.
    Floor floor;
    Areas areas;
    TileMap map;
    Grid<std::optional<PropIndex>> prop_at;

    /// Stands still during a stop.
    Ticks tick = 0;
    /// Ticks for which everything holds still, to give a blow its weight.
    Ticks stop = 0;
    std::uint32_t entities_made = 0;
    Rng combat_rng;
    Rng loot_rng;

    Hero hero;
    std::vector<Enemy> enemies;
    std::vector<Shot> shots;
    std::vector<Barrage> barrages;
    std::vector<Pickup> pickups;
    /// Effects wait here, so that no system has its list changed while it walks it.
    std::vector<PendingEffect> pending;

    IdVector<PropIndex, Prop> props;
    IdVector<ChestId, Chest> chests;
    IdVector<TeleporterId, Teleporter> teleporters;
    std::vector<Opener> openers;
    IdVector<DoorId, DoorState> doors;
    std::optional<Point> exit;

    /// The hero's.
    AreaId area{};
    IdVector<AreaId, bool> seen;
    IdVector<RoomId, bool> cleared;
    std::optional<Fight> fight;
    Tally tally;

    /// What happened in the last step.
    std::vector<Event> events;

    Body new_body(Vec at) { return {static_cast<EntityId>(entities_made++), at, at}; }
    void announce(Event::What what, Vec at, Angle direction = {}) { events.push_back({what, at, direction}); }
    Ticks since(Ticks moment) const { return tick - moment; }
};

/// What every system works on.
struct Sim {
    World& world;
    const Catalog& catalog;
};

/// Puts a hero with that kit at the floor's start.
World make_world(const Catalog& catalog, Floor floor, Kit kit);

} // namespace td
