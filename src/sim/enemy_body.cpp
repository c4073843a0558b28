#include "sim/enemy_body.hpp"

namespace td {

Enemy* find_enemy(World& world, std::optional<EntityId> id) {
    if (!id) return nullptr;
    const auto found = std::ranges::lower_bound(world.enemies, *id, {}, &Enemy::id);
    return found == world.enemies.end() || found->id != *id ? nullptr : &*found;
}

const Enemy* foe_near_aim(const World& world, const Catalog& catalog, Vec from, Angle aim, Angle cone) {
    const Enemy* best = nullptr;
    for (const Enemy& enemy : world.enemies) {
        if (!can_be_hit(catalog, enemy)) continue;
        const Vec heart = heart_of(catalog, enemy);
        const Angle off = apart((heart - from).angle(), aim);
        if (off > cone || !world.map.sees(from, heart)) continue;
        best = &enemy;
        cone = off;
    }
    return best;
}

const Enemy* nearest_foe(const World& world, const Catalog& catalog, Vec from, Fixed range,
                         std::span<const EntityId> but) {
    const Enemy* best = nullptr;
    for (const Enemy& enemy : world.enemies) {
        const Vec heart = heart_of(catalog, enemy);
        if (!(heart - from).within(range) || !can_be_hit(catalog, enemy) ||
            std::ranges::count(but, enemy.id) > 0)
            continue;
        if (!world.map.sees(from, heart)) continue;
        best = &enemy;
        range = (heart - from).length();
    }
    return best;
}

std::optional<Target> target_for(Sim sim, const Hero& hero, Team team, Vec from) {
    if (team != Team::Hero) return Target{hero.position, hero.velocity};
    const Enemy* foe = nearest_foe(sim.world, sim.catalog, from, screen_size.x);
    if (!foe) return std::nullopt;
    return Target{heart_of(sim.catalog, *foe), foe->position - foe->last_position};
}

} // namespace td
