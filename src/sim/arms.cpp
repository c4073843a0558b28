#include "sim/arms.hpp"

#include "sim/doors.hpp"
#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "sim/shots.hpp"

namespace td {
namespace {

Ticks hastened(Ticks base, Percent faster) {
    return std::max(base * 100 / (100 + faster), 1);
}

/// What a reload would put in the magazine.
int full_load(const Weapon& weapon, const HeldWeapon& held) {
    if (!weapon.magazine) return 0;
    return weapon.ammo ? std::min(weapon.magazine->size, held.ammo) : weapon.magazine->size;
}

void swap_weapon(World& world, Hero& hero) {
    const std::size_t count = hero.kit.weapons.size();
    const bool next = hero.take_press(Action::NextWeapon);
    const bool previous = hero.take_press(Action::PreviousWeapon);
    if (count < 2 || next == previous) return;
    hero.kit.in_hand = (hero.kit.in_hand + (next ? 1 : count - 1)) % count;
    hero.reloading = hero.charge = 0;
    hero.cooldown = std::max(hero.cooldown, feel::swap_ticks);
    world.announce(Cue::Swap, hero.position);
}

void reload(Sim sim, Hero& hero, const Weapon& weapon) {
    HeldWeapon& held = hero.kit.weapon();
    if (hero.reloading > 0) {
        if (--hero.reloading > 0) return;
        held.loaded = full_load(weapon, held);
        sim.world.announce(Cue::Reloaded, hero.position);
        return;
    }
    const bool asked = hero.take_press(Action::Reload) || held.loaded == 0;
    if (!asked || held.loaded == full_load(weapon, held)) return;
    hero.reloading = reload_ticks(sim.catalog, hero.kit);
    hero.charge = 0;
    sim.world.announce(Cue::Reload, hero.position);
    trigger_items(sim, hero, Trigger::Reload, cause_of(hero));
}

void fire(Sim sim, Hero& hero, const Weapon& weapon, AttackId attack) {
    HeldWeapon& held = hero.kit.weapon();
    if (weapon.magazine) --held.loaded;
    if (weapon.ammo) --held.ammo;
    hero.cooldown = hastened(weapon.cooldown, bonus(sim.catalog, hero.kit, Stat::FireRate));
    hero.fired_at = sim.world.tick;
    ++hero.shots_fired;
    sim.world.barrages.push_back({attack, cause_of(hero), feel::muzzle_reach});
    sim.world.announce(event::Fired{held.kind}, hero.position, hero.aim);
}

void charge(Sim sim, Hero& hero, const Weapon& weapon, bool held_down) {
    if (held_down) {
        if (hero.charge == 0) sim.world.announce(Cue::Charge, hero.position);
        if (++hero.charge == weapon.charge->ticks) sim.world.announce(Cue::Charged, hero.position);
    } else if (hero.charge > 0) {
        const bool full = std::exchange(hero.charge, 0) >= weapon.charge->ticks;
        fire(sim, hero, weapon, full ? weapon.charge->attack : weapon.attack);
    }
}

void pull_trigger(Sim sim, Hero& hero, const Weapon& weapon, bool held_down) {
    const bool pressed = hero.take_press(Action::Fire);
    if (hero.carried) {
        if (pressed) throw_carried(sim, hero);
    } else if (weapon.magazine && hero.kit.weapon().loaded == 0) {
        if (pressed) sim.world.announce(Cue::DryFire, hero.position);
    } else if (weapon.charge) {
        charge(sim, hero, weapon, pressed || held_down);
    } else if (pressed || held_down) {
        fire(sim, hero, weapon, weapon.attack);
    }
}

} // namespace

void aim_hero(Sim sim, Hero& hero, const Input& input) {
    if (hero.stance == Stance::Dead) return;
    if (input.aim) {
        hero.aim = *input.aim;
        if (!input.assisted) return;
        hero.aim = foe_near_aim(sim.world, sim.catalog, hero.position, hero.aim, feel::aim_assist)
                       .value_or(hero.aim);
    } else if (!input.move.is_zero() && hero.charge == 0) {
        hero.aim = input.move.angle();
    }
}

void work_weapon(Sim sim, Hero& hero, const Input& input) {
    if (hero.stance == Stance::Dead) return;
    if (hero.cooldown > 0) --hero.cooldown;
    swap_weapon(sim.world, hero);
    const Weapon& weapon = sim.catalog.weapons[hero.kit.weapon().kind];
    reload(sim, hero, weapon);
    const bool ready = hero.cooldown == 0 && (hero.reloading == 0 || hero.carried);
    if (ready && hero.stance == Stance::Upright) pull_trigger(sim, hero, weapon, input.fire_held);
}

Ticks reload_ticks(const Catalog& catalog, const Kit& kit) {
    return hastened(catalog.weapons[kit.weapon().kind].magazine->reload,
                    bonus(catalog, kit, Stat::ReloadRate));
}

void throw_carried(Sim sim, Hero& hero) {
    sim.world.barrages.push_back({*sim.catalog.props[*hero.carried].thrown, cause_of(hero)});
    hero.carried.reset();
    hero.cooldown = feel::swap_ticks;
}

void light_flare(Sim sim, Hero& hero) {
    World& world = sim.world;
    const bool able = hero.stance == Stance::Upright || hero.stance == Stance::Rolling;
    if (!able || !hero.take_press(Action::Flare)) return;
    if (hero.kit.flares == 0) {
        world.announce(Cue::Denied, hero.position);
        return;
    }
    --hero.kit.flares;
    hero.mercy = std::max(hero.mercy, feel::flare_mercy);
    world.announce(Cue::Flare, hero.position);
    clear_hostile_shots(world);
    for (Enemy& enemy : world.enemies) {
        if (!can_be_hit(sim.catalog, enemy) || sim.catalog.enemies[enemy.kind].rank != Rank::Common) continue;
        enemy.knockback = (enemy.position - hero.position).with_length(feel::flare_push);
    }
    for (const DoorId id : world.floor.doors.ids()) {
        const Door& door = world.floor.doors[id];
        const bool here =
            Areas::of(door.room) == world.area || world.areas.at(door.tiles.corner()) == world.area;
        if (door.gate == Gate::Secret && here) unlock(world, id);
    }
}

} // namespace td
