#include "sim/fight.hpp"

#include "sim/doors.hpp"
#include "sim/effects.hpp"
#include "sim/feel.hpp"
#include "sim/loot.hpp"
#include "sim/shots.hpp"
#include "sim/spawning.hpp"
#include "sim/spots.hpp"

namespace td {
namespace {

bool is_clear_of_doorways(const World& world, const Hero& hero) {
    constexpr Point margin{2, 2};
    const Rect under = tiles_under(hero.position, feel::hero_feet + margin);
    return std::ranges::none_of(world.floor.doors,
                                [&](const Door& door) { return door.tiles.overlaps(under); });
}

void begin_fight(Sim sim, const Hero& hero) {
    World& world = sim.world;
    const std::optional<RoomId> room = world.areas.room_of(world.area);
    // A hero who is teleporting away would be locked out of the fight.
    if (!room || world.cleared[*room] || hero.stance == Stance::Teleporting) return;
    if (!is_clear_of_doorways(world, hero)) return;
    world.fight = {.room = *room, .began_at = world.tick};
    set_bars(world, *room, true);
    world.announce(Cue::BarsShut, hero.position);
    spawn_wave(sim, *world.fight);
}

void win_fight(Sim sim, const Hero& hero) {
    World& world = sim.world;
    const RoomId room = world.fight->room;
    world.fight.reset();
    world.cleared[room] = true;
    ++world.tally.fights_won;
    set_bars(world, room, false);
    clear_hostile_shots(world);
    world.announce(Cue::RoomCleared, hero.position);
    const Vec middle = standing_spot(world, centre_of(world.floor.rooms[room].box), {}, 0);
    drop(sim, sim.catalog.floor(world.floor.number)->room_reward, middle);
    trigger_items(sim, hero, Trigger::RoomCleared, cause_of(hero));
}

} // namespace

void advance_fight(Sim sim, const Hero& hero) {
    World& world = sim.world;
    if (!world.fight) {
        begin_fight(sim, hero);
    } else if (world.enemies.empty()) {
        ++world.fight->wave;
        spawn_wave(sim, *world.fight);
        if (world.enemies.empty()) win_fight(sim, hero);
    }
}

} // namespace td
