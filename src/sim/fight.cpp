#include "sim/fight.hpp"

#include "sim/doors.hpp"
#include "sim/feel.hpp"
#include "sim/loot.hpp"
#include "sim/perks.hpp"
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

void begin_fight(Sim sim, Hero& hero) {
    World& world = sim.world;
    const std::optional<RoomId> room = world.areas.room_of(world.area);
    // A hero who is teleporting away would be locked out of the fight.
    if (!room || world.cleared[*room] || hero.stance == Stance::Teleporting) return;
    if (!is_clear_of_doorways(world, hero)) return;
    world.fight = {.room = *room};
    world.last_fight_began_at = world.tick;
    set_bars(world, *room, true);
    // A current may have carried the hero in from the doorway, where a fall must no longer end.
    if (world.areas.at(tile_at(hero.footing)) != world.area)
        hero.footing = standing_spot(world, hero.position, feel::hero_feet, 0);
    world.announce(Cue::BarsShut, hero.position);
    spawn_wave(sim, *world.fight);
    trigger(sim, hero, Trigger::Fight);
}

void win_fight(Sim sim, Hero& hero) {
    World& world = sim.world;
    const RoomId room = world.fight->room;
    world.fight.reset();
    world.cleared[room] = true;
    ++world.tally.fights_won;
    set_bars(world, room, false);
    clear_hostile_shots(world);
    dismiss_lingering_shots(world);
    world.announce(Cue::RoomCleared, hero.position);
    const Vec middle = standing_spot(world, centre_of(world.floor.rooms[room].box), {}, 0);
    const LootId reward = sim.catalog.floor(world.floor.number)->room_reward;
    Rng rng = prize_stream(world, "room", index_of(room));
    drop(sim, reward, middle, rng);
    if (rng.chance(hero.stats[Stat::Luck])) drop(sim, reward, middle, rng);
    if (world.floor.rooms[room].kind == RoomKind::Boss && world.hero_is_unhurt()) {
        give(sim.catalog, hero.kit, Resource::Hearts, 1);
        world.announce(Cue::Flawless, hero.position);
    }
    trigger(sim, hero, Trigger::RoomCleared);
}

} // namespace

void advance_fight(Sim sim, Hero& hero) {
    World& world = sim.world;
    if (!world.fight) {
        begin_fight(sim, hero);
    } else if (world.enemies.empty()) {
        ++world.fight->wave;
        spawn_wave(sim, *world.fight);
        if (world.enemies.empty()) win_fight(sim, hero);
    } else if (world.since(world.last_fight_began_at) % ticks_per_second == 0) {
        trigger(sim, hero, Trigger::Second);
    }
}

} // namespace td
