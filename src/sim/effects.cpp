#include "sim/effects.hpp"

#include "sim/enemy_body.hpp"
#include "sim/harm.hpp"
#include "sim/loot.hpp"
#include "sim/props.hpp"
#include "sim/spawning.hpp"

namespace td {
namespace {

/// Carries out one effect.
struct Doing {
    Sim sim;
    Hero& hero;
    Cause cause;

    void operator()(const effect::Launch& launch) const {
        sim.world.barrages.push_back({launch.attack, cause});
    }

    void operator()(const effect::Blast& blast) const {
        constexpr Fixed push = 4;
        World& world = sim.world;
        const auto reaches = [&](Vec target, Fixed extra) {
            return (target - cause.at).within(blast.radius + extra) && world.map.sees(cause.at, target);
        };
        world.announce(Cue::Blast, cause.at);
        if (cause.team != Team::Hero && reaches(hero.position, 0))
            hurt_hero(sim, hero, cause.at, cause.culprit);
        for (Enemy& enemy : world.enemies) {
            if (cause.team == Team::Hostile || !can_be_hit(sim.catalog, enemy)) continue;
            if (!reaches(enemy.position, sim.catalog.enemies[enemy.kind].radius)) continue;
            wound(sim, enemy, blast.damage, (enemy.position - cause.at).with_length(push));
        }
        for (const PropIndex index : world.props.ids()) {
            const Prop& prop = world.props[index];
            // A pixel short of the prop, or it would hide itself.
            const Vec edge = nearest_in(prop.tiles, cause.at);
            if (prop.gone || !(edge - cause.at).within(blast.radius)) continue;
            if (world.map.sees(cause.at, edge + (cause.at - edge).at_most(2)))
                damage_prop(sim, index, blast.damage);
        }
    }

    void operator()(const effect::Burn& burn) const {
        for (Enemy& enemy : sim.world.enemies) {
            if (enemy.id != cause.target) continue;
            enemy.burning = std::max(enemy.burning, burn.duration);
            enemy.burn_damage = std::max(enemy.burn_damage, burn.damage_a_second);
        }
    }

    void operator()(const effect::Give& gift) const {
        if (hero.stance != Stance::Dead) give(sim.catalog, hero.kit, gift.resource, gift.amount);
    }

    void operator()(const effect::Summon& summons) const {
        summon(sim, summons.enemy, summons.count, cause.at);
    }
    void operator()(const effect::Drop& spoils) const { drop(sim, spoils.loot, cause.at); }
    void operator()(const Show& show) const { sim.world.announce(show, cause.at, cause.aim); }
};

} // namespace

Cause cause_of(const Hero& hero) {
    return {.team = Team::Hero, .at = hero.position, .aim = hero.aim, .owner = hero.id};
}

void queue(World& world, const Effects& effects, Cause cause) {
    if (++cause.depth > max_effect_depth) return;
    for (const Effect& effect : effects) world.pending.push_back({effect, cause});
}

void trigger_item(Sim sim, ItemId item, Trigger trigger, const Cause& cause) {
    for (const Item::Rule& rule : sim.catalog.items[item].rules) {
        if (rule.trigger == trigger && sim.world.combat_rng.chance(rule.chance))
            queue(sim.world, rule.effects, cause);
    }
}

void trigger_items(Sim sim, const Hero& hero, Trigger trigger, const Cause& cause) {
    for (const ItemId item : hero.kit.items) trigger_item(sim, item, trigger, cause);
}

void resolve_effects(Sim sim, Hero& hero) {
    while (!sim.world.pending.empty()) {
        for (const PendingEffect& next : std::exchange(sim.world.pending, {})) {
            std::visit(Doing{sim, hero, next.cause}, next.effect);
        }
    }
}

} // namespace td
