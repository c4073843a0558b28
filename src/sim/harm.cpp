#include "sim/harm.hpp"

#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"

namespace td {
namespace {

/// Whether a circle touches the hero's square hurtbox.
bool touches(const Hero& hero, Vec centre, Fixed radius) {
    const Vec offset = centre - hero.position;
    const auto beyond = [](Fixed distance) {
        return std::max<Fixed>(distance.abs() - feel::hero_hurt_reach, 0);
    };
    return Vec{beyond(offset.x), beyond(offset.y)}.within(radius);
}

void burn(World& world, Enemy& enemy) {
    constexpr Ticks interval = ticks_per_second / 2;
    if (enemy.burning == 0) return;
    if (world.tick % interval == 0) {
        enemy.health -= (enemy.burn_damage + 1) / 2;
        world.announce(Cue::Burn, enemy.position, Angle::degrees(-90));
    }
    if (--enemy.burning == 0) enemy.burn_damage = 0;
}

} // namespace

bool is_vulnerable(const Hero& hero) {
    const bool landed = hero.stance == Stance::Rolling && hero.elapsed > feel::roll_air_ticks;
    return hero.mercy == 0 && (hero.stance == Stance::Upright || landed);
}

void hurt_hero(Sim sim, Hero& hero, Vec from, std::optional<EnemyId> culprit) {
    constexpr Fixed recoil = 2;
    if (!is_vulnerable(hero)) return;
    hero.velocity = (hero.position - from).with_length(recoil);
    lose_health(sim, hero, culprit);
}

void lose_health(Sim sim, Hero& hero, std::optional<EnemyId> culprit) {
    World& world = sim.world;
    --hero.kit.health;
    hero.mercy = feel::mercy_ticks;
    hero.hurt_at = world.tick;
    hero.last_hurt_by = culprit;
    world.stop = feel::hurt_stop;
    if (hero.kit.health > 0) {
        world.announce(Cue::Hurt, hero.position);
        trigger_items(sim, hero, Trigger::Hurt, cause_of(hero));
    } else {
        hero.take_stance(Stance::Dead);
        world.announce(Cue::Death, hero.position);
    }
}

void suffer_contact(Sim sim, Hero& hero) {
    if (!is_vulnerable(hero)) return;
    for (Shot& shot : sim.world.shots) {
        if (shot.team == Team::Hero || shot.spent) continue;
        if (!touches(hero, shot.position, sim.catalog.projectiles[shot.kind].radius)) continue;
        shot.spent = true;
        hurt_hero(sim, hero, shot.last_position, shot.culprit);
        return;
    }
    for (const Enemy& enemy : sim.world.enemies) {
        const Fixed radius = sim.catalog.enemies[enemy.kind].radius / 2;
        if (hurts_by_touch(sim.catalog, enemy) && touches(hero, enemy.position, radius)) {
            hurt_hero(sim, hero, enemy.position, enemy.kind);
        }
    }
}

void wound(Sim sim, Enemy& enemy, int damage, Vec push) {
    enemy.health -= damage;
    enemy.hit_at = sim.world.tick;
    if (sim.catalog.enemies[enemy.kind].rank == Rank::Common) enemy.knockback = push;
}

void bury_the_dead(Sim sim, const Hero& hero) {
    World& world = sim.world;
    for (Enemy& enemy : world.enemies) burn(world, enemy);

    // A boss takes its minions with it, and they leave nothing behind.
    const Enemy* boss = find_boss(world, sim.catalog);
    const bool routed = boss && boss->health <= 0;
    std::erase_if(world.enemies, [&](const Enemy& enemy) {
        if (enemy.health > 0 && !routed) return false;
        const EnemyKind& kind = sim.catalog.enemies[enemy.kind];
        world.announce(event::Killed{enemy.kind}, enemy.position, enemy.aim);
        world.stop = std::max(world.stop, feel::kill_stop);
        ++world.tally.kills;
        if (routed && kind.rank == Rank::Common) return true;
        queue(world, kind.on_death,
              {.team = Team::Hostile, .at = enemy.position, .aim = enemy.aim, .culprit = enemy.kind});
        trigger_items(sim, hero, Trigger::Kill, {.team = Team::Hero, .at = enemy.position, .aim = hero.aim});
        return true;
    });
}

} // namespace td
