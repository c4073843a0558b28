#pragma once

// The room that an enemy takes up, and when.

#include "content/fairness.hpp"
#include "sim/world.hpp"

namespace td {

inline const EnemyState& state_of(const Catalog& catalog, const Enemy& enemy) {
    return catalog.enemies[enemy.kind].states[enemy.state];
}

/// Half the box that meets walls. A common enemy's fits through a gap of one tile.
inline Point feet_of(const EnemyKind& kind) {
    const int half = (kind.radius * 2 / 3).floor();
    return {half, half};
}

/// The middle of its hurtbox, and where its shots come from. A large enemy towers over its feet.
inline Vec heart_of(const Catalog& catalog, const Enemy& enemy) {
    const EnemyKind& kind = catalog.enemies[enemy.kind];
    const int rise = std::clamp(kind.radius.floor() - (tile_size / 2), 0, feet_of(kind).y - 1);
    return enemy.position - Vec{0, rise};
}

inline bool is_airborne(const Catalog& catalog, const Enemy& enemy) {
    if (enemy.stage == Stage::Thrown) return true;
    return enemy.stage == Stage::Acting && std::holds_alternative<gait::Leap>(state_of(catalog, enemy).gait);
}

inline bool is_blinking(const Catalog& catalog, const Enemy& enemy) {
    return enemy.stage == Stage::Acting && std::holds_alternative<gait::Blink>(state_of(catalog, enemy).gait);
}

inline bool is_hidden(const Catalog& catalog, const Enemy& enemy) {
    return is_blinking(catalog, enemy) || (enemy.stage == Stage::Acting && state_of(catalog, enemy).hidden);
}

inline bool can_be_hit(const Catalog& catalog, const Enemy& enemy) {
    return enemy.health > 0 && enemy.stage != Stage::Marked && !is_airborne(catalog, enemy) &&
           !is_hidden(catalog, enemy);
}

/// A stun waits until the enemy has landed or come out of hiding.
inline bool is_helpless(const Catalog& catalog, const Enemy& enemy) {
    return enemy.has(Ailment::Stunned) && can_be_hit(catalog, enemy);
}

/// Whether a shot on that heading would glance off.
inline bool is_guarded(const Catalog& catalog, const Enemy& enemy, Angle heading) {
    const Angle guard = state_of(catalog, enemy).guard;
    return enemy.stage == Stage::Acting && guard.steps > 0 && !enemy.has(Ailment::Stunned) &&
           apart(heading + Angle::degrees(180), enemy.aim) <= guard / 2;
}

/// Not while it wakes or is stunned, or just after it has come out of hiding.
inline bool hurts_by_touch(const World& world, const Catalog& catalog, const Enemy& enemy) {
    return can_be_hit(catalog, enemy) && enemy.stage != Stage::Waking && !enemy.has(Ailment::Stunned) &&
           world.since(enemy.hidden_at) > shortest_warning;
}

inline bool is_slowed(const World& world, const Enemy& enemy) {
    return world.slowed > 0 || enemy.has(Ailment::Chilled);
}

/// A slowed enemy thinks on every other tick.
inline bool loses_tick(const World& world, const Enemy& enemy) {
    return is_slowed(world, enemy) && world.tick % 2 == 1;
}

inline Cause cause_of(const Catalog& catalog, const Enemy& enemy) {
    return {.team = Team::Hostile,
            .at = heart_of(catalog, enemy),
            .aim = enemy.aim,
            .owner = enemy.id,
            .culprit = enemy.kind};
}

/// The guardian or boss that is being fought, or null.
inline const Enemy* find_boss(const World& world, const Catalog& catalog) {
    const auto boss = std::ranges::find_if(
        world.enemies, [&](const Enemy& enemy) { return catalog.enemies[enemy.kind].rank != Rank::Common; });
    return boss == world.enemies.end() ? nullptr : &*boss;
}

/// Null if there is no id, or that enemy is dead.
Enemy* find_enemy(World& world, std::optional<EntityId> id);

/// The enemy in plain view that lies nearest to an aim, and no more than `cone` from it; or null.
const Enemy* foe_near_aim(const World& world, const Catalog& catalog, Vec from, Angle aim, Angle cone);

/// The nearest enemy in plain view and in range, but for some; or null.
const Enemy* nearest_foe(const World& world, const Catalog& catalog, Vec from, Fixed range,
                         std::span<const EntityId> but = {});

struct Target {
    Vec at;
    Vec velocity;
};

/// Whom that side would attack from there.
std::optional<Target> target_for(Sim sim, const Hero& hero, Team team, Vec from);

} // namespace td
