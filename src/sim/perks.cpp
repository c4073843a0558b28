#include "sim/perks.hpp"

#include "sim/arms.hpp"
#include "sim/effects.hpp"
#include "sim/feel.hpp"

namespace td {
namespace {

bool is_met(Sim sim, const Hero& hero, Condition condition) {
    const Kit& kit = hero.kit;
    const bool still = hero.velocity.within(Fixed::ratio(1, 8));
    switch (condition) {
    case Condition::Always: break;
    case Condition::LowHealth: return kit.health <= 2;
    case Condition::FullHealth: return kit.health == max_health(sim.catalog, kit);
    case Condition::Still: return still;
    case Condition::Moving: return !still;
    case Condition::Rich: return kit.coins >= feel::riches;
    case Condition::Empty: return sim.catalog.weapons[kit.weapon().kind].magazine && kit.weapon().loaded == 0;
    case Condition::Full: return kit.weapon().loaded >= magazine_size(sim.catalog, hero);
    case Condition::Armoured: return kit.armour > 0;
    case Condition::Unhurt: return sim.world.hero_is_unhurt();
    }
    return true;
}

/// One thing that happened, put to one set of perks after another.
struct Occasion {
    Sim sim;
    Hero& hero;
    Trigger what;
    const Cause& cause;
    const Enemy* enemy;
    std::vector<ItemId> used_up;

    void operator()(const Perks& perks, std::optional<ItemId> item) {
        for (const Rule& rule : perks.rules) {
            if (rule.trigger != what || !applies(rule) || !sim.world.combat_rng.chance(rule.chance)) continue;
            // One rescue is enough; the next keeps for another death.
            if (what == Trigger::Death && !used_up.empty() && rule.uses_up) continue;
            queue(sim.world, rule.effects, cause);
            if (rule.uses_up && item) used_up.push_back(*item);
        }
    }

    bool applies(const Rule& rule) const {
        if (rule.against && !(enemy && enemy->has(*rule.against))) return false;
        return hero.kit.occasions[what] % rule.every == 0 && is_met(sim, hero, rule.when);
    }

    void finish() const {
        for (const ItemId item : used_up) std::erase(hero.kit.items, item);
    }
};

} // namespace

void age_boosts(Hero& hero) {
    for (effect::Boost& boost : hero.boosts) --boost.duration;
    std::erase_if(hero.boosts, [](const effect::Boost& boost) { return boost.duration < 0; });
}

void refresh_stats(Sim sim, Hero& hero) {
    // However gear piles up, nothing stops dead, runs backward or overflows.
    constexpr Range limits{-75, 1000};
    Stats stats;
    for_each_perks(sim.catalog, hero.kit, [&](const Perks& perks, std::optional<ItemId> /*item*/) {
        if (!is_met(sim, hero, perks.adds_when)) return;
        for (const Stat stat : all_of_enum<Stat>()) stats[stat] += perks.adds[stat];
    });
    for (const effect::Boost& boost : hero.boosts) stats[boost.stat] += boost.amount;
    for (int& value : stats.values) value = std::clamp(value, limits.low, limits.high);
    hero.stats = stats;
}

void trigger(Sim sim, Hero& hero, Trigger what, const Cause& cause, const Enemy* enemy) {
    if (hero.stance == Stance::Dead) return;
    ++hero.kit.occasions[what];
    Occasion occasion{sim, hero, what, cause, enemy};
    for_each_perks(sim.catalog, hero.kit, std::ref(occasion));
    occasion.finish();
}

void trigger(Sim sim, Hero& hero, Trigger what) {
    trigger(sim, hero, what, cause_of(hero));
}

void trigger_pickup(Sim sim, Hero& hero, Loot gear) {
    const Cause cause = cause_of(hero);
    Occasion occasion{sim, hero, Trigger::Pickup, cause, nullptr};
    if (const auto* item = std::get_if<ItemId>(&gear)) occasion(sim.catalog.items[*item].perks, *item);
    if (const auto* weapon = std::get_if<WeaponId>(&gear))
        occasion(sim.catalog.weapons[*weapon].perks, std::nullopt);
    occasion.finish();
}

void use_active_item(Sim sim, Hero& hero) {
    if (!hero.can_act() || !hero.take_press(Action::Item)) return;
    const std::optional<ItemId> item = active_item(sim.catalog, hero.kit);
    if (!item || hero.kit.kills_owed > 0) {
        sim.world.announce(Cue::Denied, hero.position);
        return;
    }
    const Item::Active& active = *sim.catalog.items[*item].active;
    hero.kit.kills_owed = active.kills;
    sim.world.announce(Cue::ItemUsed, hero.position);
    queue(sim.world, active.effects, cause_of(hero));
    trigger(sim, hero, Trigger::Active);
}

} // namespace td
