#pragma once

#include "sim/areas.hpp"
#include "sim/fixtures.hpp"
#include "sim/tile_map.hpp"

namespace td {

struct Fight {
    RoomId room{};
    int wave = 0;
};

struct PendingEffect {
    Effect::Deed deed;
    Cause cause;
};

struct Tally {
    Ticks ticks = 0;
    int kills = 0;
    int fights_won = 0;
    int wounds = 0;
};

/// What holds for a whole run.
struct Terms {
    /// More enemies are elites.
    bool hard = false;
    /// Blows land, and cost nothing.
    bool invulnerable = false;
    /// Gear that is not yet unlocked, and so is never found.
    std::vector<Loot> withheld;
    /// How much of a half heart each wound costs. The parts add up.
    Percent damage = 100;
};

/// One floor in play. A plain value: it can be copied, and it holds ids, never pointers.
struct World {
    /// As it was built. What changes is below.
    Floor floor;
    Areas areas;
    TileMap map;
    Grid<std::optional<PropIndex>> prop_at;
    /// The flat props that carry or trip the feet.
    Grid<std::optional<PropId>> surfaces;
    Terms terms;

    /// Stands still during a stop.
    Ticks tick = 0;
    /// Ticks for which everything holds still, to give a blow its weight.
    Ticks stop = 0;
    /// Ticks for which all but the hero's side goes at half speed.
    Ticks slowed = 0;
    std::uint32_t entities_made = 0;
    Rng combat_rng;
    Rng loot_rng;

    Hero hero;
    /// In the order of their ids.
    std::vector<Enemy> enemies;
    std::vector<Shot> shots;
    std::vector<Barrage> barrages;
    std::vector<Pickup> pickups;
    /// Effects wait here, so that no system has its list changed while it walks it.
    std::vector<PendingEffect> pending;

    IdVector<PropIndex, Prop> props;
    std::vector<PropIndex> traps;
    std::vector<PropIndex> fires;
    IdVector<ChestId, Chest> chests;
    IdVector<StationId, Station> stations;
    IdVector<TeleporterId, Teleporter> teleporters;
    std::vector<Opener> openers;
    IdVector<DoorId, DoorState> doors;
    std::optional<Point> exit;

    /// The hero's.
    AreaId area{};
    IdVector<AreaId, bool> seen;
    IdVector<RoomId, bool> cleared;
    /// The whole floor is on the map.
    bool revealed = false;
    std::optional<Fight> fight;
    Ticks last_fight_began_at = 0;
    /// Rooms whose fight the player quit after a wound.
    std::vector<RoomId> left_hurt;
    Tally tally;

    /// What happened in the last step.
    std::vector<Event> events;

    Body new_body(Vec at) { return {static_cast<EntityId>(entities_made++), at, at}; }
    void announce(Event::What what, Vec at, Angle direction = {}) { events.push_back({what, at, direction}); }
    Ticks since(Ticks moment) const { return tick - moment; }
    /// In the present fight, or else the last.
    bool hero_is_unhurt() const {
        return hero.hurt_at < last_fight_began_at && std::ranges::count(left_hurt, areas.room_of(area)) == 0;
    }
    bool foes_lose_tick() const { return slowed > 0 && tick % 2 == 1; }
};

/// What every system works on.
struct Sim {
    World& world;
    const Catalog& catalog;
};

/// The flat prop that changes walking at a place, or null.
inline const PropKind* surface_at(const World& world, const Catalog& catalog, Vec position) {
    const std::optional<PropId> prop = world.surfaces.at_or(tile_at(position), std::nullopt);
    return prop ? &catalog.props[*prop] : nullptr;
}

/// Puts a hero with that kit at the floor's start.
World make_world(const Catalog& catalog, Floor floor, Kit kit, Terms terms = {});

} // namespace td
