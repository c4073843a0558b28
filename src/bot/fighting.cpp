#include "bot/fighting.hpp"

#include "bot/dodging.hpp"
#include "sim/arms.hpp"
#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "sim/trail.hpp"

namespace td {
namespace {

const Enemy* choose_target(const World& world, const Catalog& catalog) {
    const auto cost = [&](const Enemy& enemy) {
        const bool open = can_be_hit(catalog, enemy) &&
                          !is_guarded(catalog, enemy, (enemy.position - world.hero.position).angle()) &&
                          world.map.sees(world.hero.position, heart_of(catalog, enemy));
        return (enemy.position - world.hero.position).length() + (open ? 0 : 200);
    };
    const auto best = std::ranges::min_element(world.enemies, {}, cost);
    return best == world.enemies.end() ? nullptr : &*best;
}

Vec wanted_move(const World& world, const Enemy& target, bool in_range) {
    const Vec here = world.hero.position;
    const Rect room = world.floor.rooms[world.fight->room].box;
    if (!in_range) {
        // With no way on foot it heads straight on, and dodging keeps its feet out of the pit.
        const Trail on_foot(world.map, room, target.position, Mover::Walker);
        const bool joined = on_foot.distance(tile_at(here)).has_value();
        const Vec next = joined ? on_foot.waypoint(world.map, here, feel::hero_feet) : target.position;
        return (next - here).with_length(1);
    }
    constexpr Fixed comfortable = 70;
    const Vec away = here - target.position;
    const Vec inward = ((centre_of(room) - here) / 160).at_most(1);
    return (inward + (away.within(comfortable) ? away.with_length(1) : Vec{})).at_most(1);
}

} // namespace

Input fight(const World& world, const Catalog& catalog) {
    const Hero& hero = world.hero;
    const Enemy* target = choose_target(world, catalog);
    if (!target) return {};

    const Weapon& weapon = catalog.weapons[hero.kit.weapon().kind];
    const Projectile& shot = catalog.projectiles[catalog.attacks[next_attack(catalog, hero)].projectile];
    const Vec heart = heart_of(catalog, *target);
    const Fixed distance = (heart - hero.position).length();
    const bool in_range =
        distance <
            std::clamp<Fixed>(std::max(shot.speed * std::min(shot.life, 100) * 3 / 4, shot.beam), 36, 150) &&
        world.map.sees(hero.position, heart);

    Input input = dodge(world, catalog, wanted_move(world, *target, in_range));
    const Fixed flight = shot.speed > 0 ? distance / shot.speed : 0;
    input.aim =
        (heart + (target->position - target->last_position).at_most(1) * flight / 2 - hero.position).angle();
    const bool charged = weapon.charge && hero.charge >= weapon.charge->ticks;
    input.fire_held = in_range && !charged && !is_guarded(catalog, *target, *input.aim);

    input.pressed[Action::NextWeapon] = is_spent(catalog, hero.kit) && hero.cooldown == 0;
    input.pressed[Action::Item] = in_range && hero.kit.kills_owed == 0 && active_item(catalog, hero.kit);
    input.pressed[Action::Fire] = hero.carried.has_value();
    return input;
}

} // namespace td
