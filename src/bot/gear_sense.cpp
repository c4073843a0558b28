#include "bot/gear_sense.hpp"

#include "core/overloaded.hpp"
#include "sim/arms.hpp"

namespace td {
namespace {

/// Further than this it cannot see.
constexpr Fixed whole_room = screen_size.x / 2;

Handling handling_of(const Catalog& catalog, AttackId id) {
    constexpr Fixed arms_length = 26;
    const Attack& attack = catalog.attacks[id];
    const Projectile& kind = catalog.projectiles[attack.projectile];
    const bool is_turret = kind.speed == 0 && !kind.pulse.effects.empty();
    if (attack.origin != Origin::Self || is_turret) return {whole_room, 0};
    if (kind.beam > 0) return {std::min(kind.beam, whole_room), 0};

    Fixed flight = kind.speed * kind.life;
    for (const Motion& motion : kind.motions) {
        std::visit(
            Overloaded{
                [&](const motion::Brake& brake) {
                    flight = std::min(flight, kind.speed * (motion.ages.low + (brake.over / 2)));
                },
                [&](const motion::Return& back) { flight = kind.speed * back.after; },
                [&](const motion::Held& held) { flight = held.reach; },
                [&](const motion::Orbit& orbit) { flight = orbit.radius + (orbit.widen * kind.life / 2); },
                [&](const motion::Aim&) { flight = whole_room; },
                [&](const motion::Hasten&) { flight = whole_room; },
                [&](const motion::Follow&) { flight = whole_room; },
                [](const auto& /*only_turns_it*/) {},
            },
            motion.way);
    }
    return {std::clamp(flight + kind.radius, arms_length, whole_room), kind.speed >= 2 ? kind.speed : 0};
}

int worth_of(const Catalog& catalog, const Kit& kit, const HeldWeapon& held, bool against_boss) {
    constexpr int a_grade = 30;
    constexpr Fixed safe_reach = 90;
    const Weapon& weapon = catalog.weapons[held.kind];
    if ((weapon.ammo && held.ammo == 0) || (weapon.costs_coins && (kit.coins == 0 || !against_boss)))
        return std::numeric_limits<int>::min();

    int worth = held.kind == catalog.heroes[kit.hero].weapon ? 0 : a_grade * (weapon.quality + 1);
    for (const Synergy& synergy : catalog.synergies) {
        if (synergy.weapon == held.kind && completes(kit, synergy)) worth += a_grade;
    }
    if (weapon.ammo && !against_boss) worth = worth * ((4 * held.ammo) - *weapon.ammo) / (3 * *weapon.ammo);
    const Fixed reach = handling_of(catalog, weapon.charge ? weapon.charge->attack : weapon.attacks[0]).reach;
    return worth - (3 * std::max<Fixed>(safe_reach - reach, 0).round());
}

} // namespace

Handling handling_of(const Catalog& catalog, const Hero& hero) {
    const auto& charge = catalog.weapons[hero.kit.weapon().kind].charge;
    Handling handling = handling_of(catalog, charge ? charge->attack : next_attack(catalog, hero));
    if (handling.shot_speed > 0) {
        handling.shot_speed = handling.shot_speed * hero.scale(Stat::ShotSpeed);
        handling.reach = handling.reach * std::min<Fixed>(hero.scale(Stat::Reach), 1);
    }
    return handling;
}

std::size_t best_weapon(const Catalog& catalog, const Kit& kit, bool against_boss) {
    const auto best = std::ranges::max_element(
        kit.weapons, {}, [&](const HeldWeapon& held) { return worth_of(catalog, kit, held, against_boss); });
    return best - kit.weapons.begin();
}

bool should_use_item(const Catalog& catalog, const Kit& kit) {
    const std::optional<ItemId> item = kit.kills_owed == 0 ? active_item(catalog, kit) : std::nullopt;
    if (!item) return false;
    return std::ranges::none_of(catalog.items[*item].active->effects, [&](const Effect& effect) {
        const auto* gift = std::get_if<effect::Give>(&effect.deed);
        if (!gift || (gift->resource != Resource::Health && gift->resource != Resource::Hearts)) return false;
        // Healing is wasted on the healthy, and only they can afford to pay in blood.
        return (gift->amount > 0) == (kit.health == max_health(catalog, kit));
    });
}

} // namespace td
