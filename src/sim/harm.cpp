#include "sim/harm.hpp"

#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "sim/perks.hpp"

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

Shot* touching_shot(Sim sim, const Hero& hero) {
    for (Shot& shot : sim.world.shots) {
        if (shot.team == Team::Hero || shot.spent) continue;
        const Projectile& kind = sim.catalog.projectiles[shot.kind];
        if (is_live(kind, shot) && touches(hero, shot.position, kind.radius)) return &shot;
    }
    return nullptr;
}

void face_death(Sim sim, Hero& hero) {
    trigger(sim, hero, Trigger::Death);
    resolve_effects(sim, hero);
    if (hero.kit.health > 0) return;
    hero.take_stance(Stance::Dead);
    sim.world.announce(Cue::Death, hero.position);
}

void pay_out(Sim sim, Hero& hero, const Enemy& enemy) {
    const Cause cause{.team = Team::Hostile, .at = enemy.position, .aim = enemy.aim, .culprit = enemy.kind};
    queue(sim.world, sim.catalog.enemies[enemy.kind].on_death, cause);
    if (enemy.elite) queue(sim.world, sim.catalog.elites[*enemy.elite].on_death, cause);
    trigger(sim, hero, Trigger::Kill, {.team = Team::Hero, .at = enemy.position, .aim = hero.aim}, &enemy);
    if (hero.kit.kills_owed == 1) sim.world.announce(Cue::ItemReady, hero.position);
    if (hero.kit.kills_owed > 0) --hero.kit.kills_owed;
}

} // namespace

bool is_vulnerable(const Hero& hero) {
    return hero.mercy == 0 && hero.shielded == 0 && hero.can_act() && !hero.is_in_air();
}

void hurt_hero(Sim sim, Hero& hero, Vec from, std::optional<EnemyId> culprit) {
    constexpr Fixed recoil = 2;
    if (!is_vulnerable(hero)) return;
    hero.velocity = (hero.position - from).with_length(recoil);
    lose_health(sim, hero, culprit);
}

void lose_health(Sim sim, Hero& hero, std::optional<EnemyId> culprit) {
    World& world = sim.world;
    if (!world.terms.invulnerable) hero.kit.strain += world.terms.damage;
    if (hero.kit.strain >= 100) {
        hero.kit.strain -= 100;
        --(hero.kit.armour > 0 ? hero.kit.armour : hero.kit.health);
    }
    hero.mercy = feel::mercy_ticks;
    hero.hurt_at = world.tick;
    hero.last_hurt_by = culprit;
    world.stop = feel::hurt_stop;
    ++world.tally.wounds;
    if (hero.kit.health == 0) face_death(sim, hero);
    if (hero.stance == Stance::Dead) return;
    world.announce(Cue::Hurt, hero.position);
    trigger(sim, hero, Trigger::Hurt);
}

void suffer_contact(Sim sim, Hero& hero) {
    Shot* shot = touching_shot(sim, hero);
    if (!is_vulnerable(hero)) {
        if (!shot || hero.stance != Stance::Rolling || std::exchange(hero.grazed, true)) return;
        sim.world.announce(Cue::Graze, hero.position);
        trigger(sim, hero, Trigger::Graze);
    } else if (shot) {
        // A patch of fire stays, and hurts again once the mercy is over.
        shot->spent = shot->pierces == 0;
        queue(sim.world, sim.catalog.projectiles[shot->kind].on_hit, shot->cause());
        hurt_hero(sim, hero, shot->last_position, shot->culprit);
    } else {
        const auto enemy = std::ranges::find_if(sim.world.enemies, [&](const Enemy& near) {
            return touches(hero, near.position, sim.catalog.enemies[near.kind].radius / 2) &&
                   hurts_by_touch(sim.world, sim.catalog, near);
        });
        if (enemy != sim.world.enemies.end()) hurt_hero(sim, hero, enemy->position, enemy->kind);
    }
}

void knock(const Catalog& catalog, Enemy& enemy, Vec push) {
    // Any faster, and it could pass through a wall.
    if (catalog.enemies[enemy.kind].rank == Rank::Common) enemy.knockback = push.at_most(tile_size / 2);
}

void wound(Sim sim, Enemy& enemy, int damage, Vec push) {
    const std::int64_t dealt = std::int64_t{damage} * (100 + enemy.ailments[Ailment::Brittle].power);
    enemy.health = static_cast<int>(std::max<std::int64_t>(enemy.health - ((dealt + 50) / 100), 0));
    enemy.hit_at = sim.world.tick;
    enemy.struck = true;
    knock(sim.catalog, enemy, push);
}

void bury_the_dead(Sim sim, Hero& hero) {
    World& world = sim.world;
    // A boss takes its minions with it, and they leave nothing behind.
    const Enemy* boss = find_boss(world, sim.catalog);
    const bool routed = boss && boss->health <= 0;
    std::erase_if(world.enemies, [&](const Enemy& enemy) {
        if (enemy.health > 0 && !routed) return false;
        world.announce(event::Killed{enemy.kind}, enemy.position, enemy.aim);
        world.stop = std::max(world.stop, feel::kill_stop);
        ++world.tally.kills;
        if (!routed || sim.catalog.enemies[enemy.kind].rank != Rank::Common) pay_out(sim, hero, enemy);
        return true;
    });
}

} // namespace td
