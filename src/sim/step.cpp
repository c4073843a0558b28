#include "sim/step.hpp"

#include "sim/ailments.hpp"
#include "sim/arms.hpp"
#include "sim/barrages.hpp"
#include "sim/effects.hpp"
#include "sim/enemies.hpp"
#include "sim/exploring.hpp"
#include "sim/feel.hpp"
#include "sim/fight.hpp"
#include "sim/harm.hpp"
#include "sim/loot.hpp"
#include "sim/moving.hpp"
#include "sim/perks.hpp"
#include "sim/props.hpp"
#include "sim/shots.hpp"
#include "sim/traps.hpp"
#include "sim/using.hpp"

namespace td {
namespace {

void remember_positions(World& world) {
    const auto remember = [](Body& body) { body.last_position = body.position; };
    remember(world.hero);
    std::ranges::for_each(world.enemies, remember);
    std::ranges::for_each(world.shots, remember);
    std::ranges::for_each(world.pickups, remember);
}

void buffer_presses(Hero& hero, const Input& input) {
    for (const Action action : all_of_enum<Action>()) {
        if (input.pressed[action]) hero.buffered[action] = feel::input_buffer + 1;
    }
}

void age_presses(Hero& hero) {
    for (Ticks& left : hero.buffered.values) left = std::max(left - 1, 0);
}

} // namespace

void step(World& world, const Catalog& catalog, const Input& input) {
    const Sim sim{world, catalog};
    Hero& hero = world.hero;
    world.events.clear();
    ++world.tally.ticks;
    remember_positions(world);
    buffer_presses(hero, input);
    if (input.teleport) teleport(world, hero, *input.teleport);
    if (world.stop > 0) {
        --world.stop;
        return;
    }
    ++world.tick;
    if (world.slowed > 0) --world.slowed;

    age_boosts(hero);
    refresh_stats(sim, hero);
    aim_hero(sim, hero, input);
    move_hero(sim, hero, input);
    explore(world, hero);
    use_things(sim, hero);
    work_weapon(sim, hero, input);
    light_flare(sim, hero);
    use_active_item(sim, hero);
    age_presses(hero);

    run_enemies(sim, hero);
    spring_traps(sim);
    burn_props(sim);
    resolve_effects(sim, hero);
    fire_barrages(sim, hero);
    fly_shots(sim, hero);
    resolve_effects(sim, hero);
    run_ailments(sim);
    bury_the_dead(sim, hero);
    resolve_effects(sim, hero);

    // A won fight clears the air before anything can touch the hero, so a tie goes to the player.
    advance_fight(sim, hero);
    suffer_contact(sim, hero);
    remove_spent_shots(world);
    gather(sim, hero);
}

} // namespace td
