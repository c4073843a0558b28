#include "sim/barrages.hpp"

#include "sim/enemy_body.hpp"

namespace td {
namespace {

/// Attacks add nothing past this, so that shots that start attacks cannot swamp the game.
constexpr std::size_t most_shots = 50'000;

/// One volley, whose pattern decides the headings.
struct Volley {
    Sim sim;
    const Hero& hero;
    const Barrage& barrage;
    Angle aim;

    void operator()(const pattern::Fan& fan) const {
        for (int index = 0; index < fan.count; ++index) {
            shoot(fan.count == 1 ? aim : aim - fan.arc / 2 + fan.arc * index / (fan.count - 1));
        }
    }

    void operator()(const pattern::Ring& ring) const {
        const int shift = ring.gap == 0 ? 0 : sim.world.combat_rng.between(-ring.gap - 1, 2);
        for (int index = ring.gap; index < ring.count; ++index) {
            shoot(aim + Angle{Angle::full * (index + shift) / ring.count});
        }
    }

    void operator()(const pattern::Scatter& scatter) const {
        Rng& rng = sim.world.combat_rng;
        for (int index = 0; index < scatter.count; ++index) {
            const Angle stray{rng.between(-scatter.arc.steps / 2, scatter.arc.steps / 2)};
            const Percent pace = 100 - rng.between(0, scatter.slower);
            shoot(aim + stray, pace);
        }
    }

    void shoot(Angle heading, Percent pace = 100) const {
        if (sim.world.shots.size() >= most_shots) return;
        const Cause& cause = barrage.cause;
        const ProjectileId id = sim.catalog.attacks[barrage.attack].projectile;
        const Projectile& kind = sim.catalog.projectiles[id];
        const auto extra = [&](Stat stat) {
            return cause.team == Team::Hero ? bonus(sim.catalog, hero.kit, stat) : 0;
        };

        Shot shot{sim.world.new_body(cause.at), id, cause.team, cause.culprit, cause.depth, heading};
        shot.speed = kind.speed * Fixed::ratio(pace, 100);
        shot.lead = barrage.reach;
        shot.damage = kind.damage * (100 + extra(Stat::Damage)) / 100;
        shot.bounces = kind.bounces + extra(Stat::Bounces);
        shot.pierces = kind.pierces + extra(Stat::Pierces);
        sim.world.shots.push_back(std::move(shot));
    }
};

/// Keeps an attack with its owner. False if the owner is dead.
bool follow_owner(Sim sim, const Hero& hero, Barrage& barrage) {
    Cause& cause = barrage.cause;
    if (!cause.owner) return true;
    if (cause.owner == hero.id) {
        cause.at = hero.position;
        return hero.stance != Stance::Dead;
    }
    const auto owner = std::ranges::find(sim.world.enemies, *cause.owner, &Enemy::id);
    if (owner == sim.world.enemies.end()) return false;
    cause.at = heart_of(sim.catalog, *owner);
    if (barrage.fired > 0 && sim.catalog.attacks[barrage.attack].tracks) {
        cause.aim = owner->aim = (hero.position - cause.at).angle();
    }
    return true;
}

/// False once the attack is over.
bool go_on(Sim sim, const Hero& hero, Barrage& barrage) {
    if (--barrage.wait > 0) return true;
    if (!follow_owner(sim, hero, barrage)) return false;
    const Attack& attack = sim.catalog.attacks[barrage.attack];
    const Angle aim = barrage.cause.aim + attack.offset + attack.turn * barrage.fired;
    std::visit(Volley{sim, hero, barrage, aim}, attack.pattern);
    if (attack.sound) sim.world.announce(Show{.sound = attack.sound}, barrage.cause.at);
    barrage.wait = attack.interval;
    return ++barrage.fired < attack.volleys;
}

} // namespace

void fire_barrages(Sim sim, const Hero& hero) {
    for (Barrage& barrage : std::exchange(sim.world.barrages, {})) {
        if (go_on(sim, hero, barrage)) sim.world.barrages.push_back(barrage);
    }
}

} // namespace td
