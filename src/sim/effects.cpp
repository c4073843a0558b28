#include "sim/effects.hpp"

#include "sim/ailments.hpp"
#include "sim/barrages.hpp"
#include "sim/enemy_body.hpp"
#include "sim/harm.hpp"
#include "sim/loot.hpp"
#include "sim/moving.hpp"
#include "sim/props.hpp"
#include "sim/shots.hpp"
#include "sim/spawning.hpp"

namespace td {
namespace {

/// Carries out one effect.
class Doing {
public:
    Doing(Sim sim, Hero& hero, const Cause& cause)
        : sim_(sim), world_(sim.world), hero_(hero), cause_(cause) {}

    void operator()(const effect::Launch& launch) const { begin_attack(sim_, launch.attack, cause_); }

    void operator()(const effect::Blast& blast) const {
        constexpr Fixed push = 4;
        world_.announce(event::Blasted{blast.radius}, cause_.at);
        if (cause_.team != Team::Hero && reaches(hero_.position, blast.radius))
            hurt_hero(sim_, hero_, cause_.at, cause_.culprit);
        if (cause_.team != Team::Hostile) {
            for_enemies_within(blast.radius, [&](Enemy& enemy) {
                wound(sim_, enemy, blast.damage, away_from_here(enemy, push));
            });
        }
        blast_props(sim_, cause_.at, blast);
    }

    void operator()(const effect::Strike& strike) const {
        if (Enemy* enemy = find_enemy(world_, cause_.target))
            wound(sim_, *enemy, strike.damage, enemy->knockback);
    }

    void operator()(const effect::Chain& chain) const {
        std::vector<EntityId> struck;
        if (cause_.target) struck.push_back(*cause_.target);
        Vec from = cause_.at;
        for (int jump = 0; jump < chain.jumps; ++jump) {
            const Enemy* next = nearest_foe(world_, sim_.catalog, from, chain.range, struck);
            if (!next) return;
            const Vec to = heart_of(sim_.catalog, *next);
            world_.announce(event::Bolt{std::exchange(from, to)}, to);
            struck.push_back(next->id);
            wound(sim_, *find_enemy(world_, next->id), chain.damage, {});
        }
    }

    void operator()(const effect::Afflict& harm) const {
        if (harm.radius > 0) {
            for_enemies_within(harm.radius, [&](Enemy& enemy) { afflict(sim_.catalog, enemy, harm); });
            if (harm.ailment == Ailment::Burning) ignite_props(sim_, cause_.at, harm.radius);
        } else if (Enemy* enemy = find_enemy(world_, cause_.target)) {
            afflict(sim_.catalog, *enemy, harm);
        }
    }

    void operator()(const effect::Push& push) const {
        for_enemies_within(push.radius, [&](Enemy& enemy) {
            knock(sim_.catalog, enemy, away_from_here(enemy, push.speed));
        });
    }

    void operator()(const effect::Clear& clear) const {
        for (Shot& shot : world_.shots) {
            if (shot.team == Team::Hero || shot.spent || !(shot.position - cause_.at).within(clear.radius))
                continue;
            fade(world_, shot);
            if (!clear.into) continue;
            begin_attack(sim_, *clear.into,
                         {.team = Team::Hero,
                          .at = shot.position,
                          .aim = shot.heading + Angle::degrees(180),
                          .depth = cause_.depth});
        }
    }

    void operator()(const effect::Give& gift) const {
        if (hero_.stance != Stance::Dead) give(sim_.catalog, hero_.kit, gift.resource, gift.amount);
    }

    void operator()(const effect::Boost& boost) const {
        constexpr std::size_t most_boosts = 200;
        if (hero_.boosts.size() < most_boosts) hero_.boosts.push_back(boost);
    }

    void operator()(const effect::Shield& shield) const {
        hero_.shielded = std::max(hero_.shielded, shield.duration);
    }
    void operator()(const effect::Slow& slow) const {
        world_.slowed = std::max(world_.slowed, slow.duration);
    }
    void operator()(const effect::Blink& jump) const {
        blink(world_, hero_, Vec::polar(cause_.aim, jump.distance));
    }
    void operator()(const effect::Shove& shove) const {
        hero_.thrown = (hero_.thrown + Vec::polar(cause_.aim, shove.speed)).at_most(tile_size / 2);
    }
    void operator()(effect::Reveal /*tag*/) const { world_.revealed = true; }
    void operator()(const effect::Drop& spoils) const {
        // One that is still alive could drop from the same table again.
        const bool of_a_dead_boss =
            cause_.culprit && !cause_.owner && sim_.catalog.enemies[*cause_.culprit].rank != Rank::Common;
        Rng own = prize_stream(world_, "boss", index_of(spoils.loot));
        drop(sim_, spoils.loot, cause_.at, of_a_dead_boss ? own : world_.loot_rng);
    }
    void operator()(const effect::Summon& summons) const { summon(sim_, summons, cause_.at); }

    void operator()(const effect::Mend& mend) const {
        for_enemies_within(mend.radius, [&](Enemy& enemy) {
            // One life's worth in all, or two menders could outlast a weak weapon for ever.
            const int amount =
                std::min({mend.amount, enemy.full_health - enemy.health, enemy.full_health - enemy.mended});
            if (enemy.id == cause_.owner || amount <= 0) return;
            enemy.health += amount;
            enemy.mended += amount;
            world_.announce(Cue::Mend, enemy.position);
        });
    }

    void operator()(effect::Perish /*tag*/) const {
        if (Enemy* enemy = find_enemy(world_, cause_.owner)) enemy->health = 0;
    }

    void operator()(const Show& show) const { world_.announce(show, cause_.at, cause_.aim); }

private:
    /// Not through walls. What comes from a prop, such as a trap or a fire, is not hidden by that prop.
    bool reaches(Vec target, Fixed radius) const {
        if (!(target - cause_.at).within(radius)) return false;
        return (cause_.team == Team::Wild && prop_on(world_, tile_at(cause_.at))) ||
               world_.map.sees(cause_.at, target);
    }

    Vec away_from_here(const Enemy& enemy, Fixed speed) const {
        return (enemy.position - cause_.at).with_length(1) * speed;
    }

    template <class Act>
    void for_enemies_within(Fixed radius, Act act) const {
        for (Enemy& enemy : world_.enemies) {
            if (can_be_hit(sim_.catalog, enemy) &&
                reaches(enemy.position, radius + sim_.catalog.enemies[enemy.kind].radius))
                act(enemy);
        }
    }

    Sim sim_;
    World& world_;
    Hero& hero_;
    const Cause& cause_;
};

} // namespace

Cause cause_of(const Hero& hero) {
    return {.team = Team::Hero, .at = hero.position, .aim = hero.aim, .owner = hero.id};
}

void queue(World& world, const Effects& effects, Cause cause) {
    // The depth alone would still let long lists multiply.
    constexpr std::size_t most_pending = 2000;
    if (++cause.depth > max_effect_depth) return;
    for (const Effect& effect : effects) {
        if (world.pending.size() >= most_pending) return;
        if (effect.chance == 100 || world.combat_rng.chance(effect.chance))
            world.pending.push_back({effect.deed, cause});
    }
}

void resolve_effects(Sim sim, Hero& hero) {
    while (!sim.world.pending.empty()) {
        for (const PendingEffect& next : std::exchange(sim.world.pending, {}))
            std::visit(Doing(sim, hero, next.cause), next.deed);
    }
}

} // namespace td
