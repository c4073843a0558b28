#include "sim/spawning.hpp"

#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "sim/spots.hpp"

namespace td {
namespace {

/// Summons stop here, so that content that summons itself cannot swamp the game.
constexpr std::size_t most_enemies = 500;

Vec safe_spot(Sim sim, EnemyId kind, Vec wanted) {
    return standing_spot(sim.world, wanted, feet_of(sim.catalog.enemies[kind]), feel::safe_radius);
}

Enemy& add_enemy(Sim sim, EnemyId kind, Vec at) {
    World& world = sim.world;
    const int health = sim.catalog.enemies[kind].health;
    Enemy enemy{world.new_body(at), kind, health, health};
    enemy.aim = (world.hero.position - at).angle();
    enemy.clockwise = world.combat_rng.chance(50);
    return world.enemies.emplace_back(enemy);
}

void maybe_promote(Sim sim, Enemy& enemy) {
    constexpr Percent more_when_hard = 25;
    World& world = sim.world;
    const Percent chance =
        sim.catalog.floor(world.floor.number)->waves.elite_chance + (world.terms.hard ? more_when_hard : 0);
    if (sim.catalog.enemies[enemy.kind].rank != Rank::Common || !world.combat_rng.chance(chance)) return;
    enemy.elite = static_cast<EliteId>(world.combat_rng.below(static_cast<int>(sim.catalog.elites.size())));
    enemy.health = enemy.full_health =
        std::max(enemy.health * (100 + sim.catalog.elites[*enemy.elite].health) / 100, 1);
}

void mark_spot(World& world, Enemy& enemy) {
    enemy.begin(Stage::Marked, feel::spawn_mark_ticks);
    world.announce(Cue::SpawnMark, enemy.position);
}

void wake(Sim sim, Enemy& enemy) {
    const bool common = sim.catalog.enemies[enemy.kind].rank == Rank::Common;
    // Staggered, so that a wave does not attack as one.
    const Ticks later = sim.world.combat_rng.below(feel::wake_ticks / 2);
    enemy.begin(Stage::Waking, common ? feel::wake_ticks + later : feel::boss_wake_ticks);
    sim.world.announce(common ? Cue::Spawn : Cue::BossWakes, enemy.position);
}

} // namespace

void spawn_wave(Sim sim, const Fight& fight) {
    for (const Marker& marker : sim.world.floor.markers) {
        const auto* spot = std::get_if<mark::Enemy>(&marker.what);
        if (!spot || marker.room != fight.room || spot->wave != fight.wave) continue;
        Enemy& enemy = add_enemy(sim, spot->enemy, safe_spot(sim, spot->enemy, centre_of(marker.tile)));
        maybe_promote(sim, enemy);
        if (fight.wave == 0) {
            wake(sim, enemy);
        } else {
            mark_spot(sim.world, enemy);
        }
    }
}

void summon(Sim sim, const effect::Summon& summons, Vec from) {
    constexpr Fixed spread = 24;
    const EnemyId kind = summons.enemy;
    const int count =
        std::min(summons.count,
                 summons.most - static_cast<int>(std::ranges::count(sim.world.enemies, kind, &Enemy::kind)));
    if (!sim.world.fight) return;
    const Angle first = (from - sim.world.hero.position).angle() + Angle::degrees(90);
    for (int index = 0; index < count && sim.world.enemies.size() < most_enemies; ++index) {
        Enemy& enemy = add_enemy(sim, kind, from);
        enemy.landing =
            safe_spot(sim, kind, from + Vec::polar(first + Angle{Angle::full * index / count}, spread));
        enemy.begin(Stage::Thrown, feel::thrown_ticks);
    }
}

void arrive(Sim sim, Enemy& enemy) {
    const Vec spot = safe_spot(sim, enemy.kind, enemy.position);
    if (spot == enemy.position) {
        wake(sim, enemy);
    } else if (enemy.stage == Stage::Marked) {
        enemy.place(spot);
        mark_spot(sim.world, enemy);
    } else {
        enemy.landing = spot;
        enemy.begin(Stage::Thrown, feel::thrown_ticks);
    }
}

} // namespace td
