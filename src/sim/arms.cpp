#include "sim/arms.hpp"

#include "sim/barrages.hpp"
#include "sim/doors.hpp"
#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "sim/harm.hpp"
#include "sim/perks.hpp"
#include "sim/shots.hpp"

namespace td {
namespace {

Ticks hastened(Ticks base, Percent faster) {
    return std::max(base * 100 / (100 + faster), 1);
}

/// What a reload would put in the magazine.
int full_load(const Catalog& catalog, const Hero& hero) {
    const int size = magazine_size(catalog, hero);
    return catalog.weapons[hero.kit.weapon().kind].ammo ? std::min(size, hero.kit.weapon().ammo) : size;
}

void swap_weapon(Sim sim, Hero& hero) {
    const std::size_t count = hero.kit.weapons.size();
    const bool next = hero.take_press(Action::NextWeapon);
    const bool previous = hero.take_press(Action::PreviousWeapon);
    if (count < 2 || next == previous) return;
    hero.kit.in_hand = turned(hero.kit.in_hand, next ? 1 : -1, count);
    hero.reloading = hero.charge = 0;
    hero.cooldown = std::max(hero.cooldown, feel::swap_ticks);
    hero.fired_at = long_ago;
    sim.world.announce(Cue::Swap, hero.position);
    refresh_stats(sim, hero);
    trigger(sim, hero, Trigger::Swap);
}

void reload(Sim sim, Hero& hero) {
    HeldWeapon& held = hero.kit.weapon();
    if (hero.reloading > 0) {
        if (--hero.reloading > 0) return;
        held.loaded = full_load(sim.catalog, hero);
        sim.world.announce(Cue::Reloaded, hero.position);
        return;
    }
    const bool asked = hero.take_press(Action::Reload) || held.loaded == 0;
    if (!asked || held.loaded >= full_load(sim.catalog, hero)) return;
    hero.reloading = reload_ticks(sim.catalog, hero);
    hero.charge = 0;
    sim.world.announce(Cue::Reload, hero.position);
    // A reload can be broken off by a swap and begun again, which must not pay twice.
    if (std::exchange(hero.reload_paid_for, hero.shots_fired) != hero.shots_fired)
        trigger(sim, hero, Trigger::Reload);
}

Ticks cooldown_of(const World& world, Hero& hero, const Weapon& weapon) {
    constexpr Ticks pause = 12;
    if (world.since(hero.fired_at) > weapon.cooldown + pause) hero.firing_since = world.tick;
    Ticks cooldown = weapon.cooldown;
    if (const auto& wind_up = weapon.wind_up)
        cooldown += (wind_up->cooldown - cooldown) *
                    std::min(world.since(hero.firing_since), wind_up->ticks) / wind_up->ticks;
    return hastened(cooldown, hero.stats[Stat::FireRate]);
}

void fire(Sim sim, Hero& hero, const Weapon& weapon, AttackId attack) {
    HeldWeapon& held = hero.kit.weapon();
    if (!sim.world.combat_rng.chance(hero.stats[Stat::Thrift])) {
        if (weapon.magazine) --held.loaded;
        if (weapon.ammo) --held.ammo;
        if (weapon.costs_coins) give(sim.catalog, hero.kit, Resource::Coins, -1);
    }
    hero.cooldown = cooldown_of(sim.world, hero, weapon);
    hero.fired_at = sim.world.tick;
    ++hero.shots_fired;
    begin_attack(sim, attack, cause_of(hero), feel::muzzle_reach);
    sim.world.announce(event::Fired{held.kind}, hero.position, hero.aim);
    trigger(sim, hero, Trigger::Fire);
}

void charge(Sim sim, Hero& hero, const Weapon& weapon, bool held_down) {
    if (held_down) {
        if (hero.charge == 0) sim.world.announce(Cue::Charge, hero.position);
        if (++hero.charge == weapon.charge->ticks) sim.world.announce(Cue::Charged, hero.position);
    } else if (hero.charge > 0) {
        const bool full = std::exchange(hero.charge, 0) >= weapon.charge->ticks;
        fire(sim, hero, weapon, full ? weapon.charge->attack : next_attack(sim.catalog, hero));
    }
}

void pull_trigger(Sim sim, Hero& hero, const Weapon& weapon, bool held_down) {
    const bool pressed = hero.take_press(Action::Fire);
    if (hero.carried) {
        if (pressed) throw_carried(sim, hero);
    } else if ((weapon.magazine && hero.kit.weapon().loaded == 0) || is_spent(sim.catalog, hero.kit)) {
        if (pressed) sim.world.announce(Cue::DryFire, hero.position);
    } else if (weapon.charge) {
        charge(sim, hero, weapon, pressed || held_down);
    } else if (pressed || held_down) {
        fire(sim, hero, weapon, next_attack(sim.catalog, hero));
    }
}

} // namespace

void aim_hero(Sim sim, Hero& hero, const Input& input) {
    if (hero.stance == Stance::Dead) return;
    if (input.aim) {
        hero.aim = *input.aim;
        if (!input.assisted) return;
        if (const Enemy* foe =
                foe_near_aim(sim.world, sim.catalog, hero.position, hero.aim, feel::aim_assist))
            hero.aim = (heart_of(sim.catalog, *foe) - hero.position).angle();
    } else if (!input.move.is_zero() && hero.charge == 0) {
        hero.aim = input.move.angle();
    }
}

void work_weapon(Sim sim, Hero& hero, const Input& input) {
    if (hero.stance == Stance::Dead) return;
    if (hero.cooldown > 0) --hero.cooldown;
    swap_weapon(sim, hero);
    const Weapon& weapon = sim.catalog.weapons[hero.kit.weapon().kind];
    reload(sim, hero);
    const bool ready = hero.cooldown == 0 && (hero.reloading == 0 || hero.carried);
    if (ready && hero.stance == Stance::Upright) pull_trigger(sim, hero, weapon, input.fire_held);
}

int magazine_size(const Catalog& catalog, const Hero& hero) {
    const auto& magazine = catalog.weapons[hero.kit.weapon().kind].magazine;
    return magazine ? std::max((hero.scale(Stat::Magazine) * magazine->size).round(), 1) : 0;
}

Ticks reload_ticks(const Catalog& catalog, const Hero& hero) {
    return hastened(catalog.weapons[hero.kit.weapon().kind].magazine->reload, hero.stats[Stat::ReloadRate]);
}

AttackId next_attack(const Catalog& catalog, const Hero& hero) {
    const HeldWeapon& held = hero.kit.weapon();
    const Weapon& weapon = catalog.weapons[held.kind];
    if (weapon.last_attack && held.loaded == 1) return *weapon.last_attack;
    const std::vector<AttackId>* attacks = &weapon.attacks;
    for (const Synergy& synergy : catalog.synergies) {
        if (synergy.weapon == held.kind && !synergy.attacks.empty() && completes(hero.kit, synergy))
            attacks = &synergy.attacks;
    }
    return (*attacks)[hero.shots_fired % attacks->size()];
}

bool is_spent(const Catalog& catalog, const Kit& kit) {
    const Weapon& weapon = catalog.weapons[kit.weapon().kind];
    return (weapon.ammo && kit.weapon().ammo == 0) || (weapon.costs_coins && kit.coins == 0);
}

void throw_carried(Sim sim, Hero& hero) {
    begin_attack(sim, *sim.catalog.props[*hero.carried].thrown, cause_of(hero));
    hero.carried.reset();
    hero.cooldown = feel::swap_ticks;
}

void light_flare(Sim sim, Hero& hero) {
    World& world = sim.world;
    if (!hero.can_act() || !hero.take_press(Action::Flare)) return;
    if (hero.kit.flares == 0) {
        world.announce(Cue::Denied, hero.position);
        return;
    }
    --hero.kit.flares;
    hero.mercy = std::max(hero.mercy, feel::flare_mercy);
    world.announce(Cue::Flare, hero.position);
    clear_hostile_shots(world);
    for (Enemy& enemy : world.enemies) {
        if (can_be_hit(sim.catalog, enemy))
            knock(sim.catalog, enemy, (enemy.position - hero.position).with_length(feel::flare_push));
    }
    trigger(sim, hero, Trigger::Flare);
    for (const DoorId id : world.floor.doors.ids()) {
        if (is_crack_at_hand(world, world.floor.doors[id])) unlock(world, id);
    }
}

} // namespace td
