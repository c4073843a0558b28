#include "bot/feet.hpp"

#include "sim/feel.hpp"

namespace td {

Grip grip_of(const World& world, const Catalog& catalog) {
    const Hero& hero = world.hero;
    const Point tile = tile_at(hero.position);
    Grip grip{feel::walk_speed * hero.scale(Stat::WalkSpeed), feel::ticks_to_full_speed};
    if (hero.stats[Stat::Flight] > 0) return grip;
    if (world.floor.tiles.at_or(tile, Terrain::Void) == Terrain::Hazard) grip.speed = grip.speed / 2;
    if (const std::optional<PropId> surface = world.surfaces.at_or(tile, std::nullopt)) {
        grip.current = catalog.props[*surface].current;
        if (catalog.props[*surface].slippery) grip.to_full_speed = feel::ticks_to_full_speed_on_ice;
    }
    return grip;
}

Vec tread(const World& world, const Catalog& catalog, Vec direction) {
    constexpr Ticks spare = 2;
    const Hero& hero = world.hero;
    const Grip grip = grip_of(world, catalog);
    const Vec skid = (hero.velocity * grip.to_full_speed / 2) + (hero.thrown * 5);
    const auto is_safe = [&](Vec way) {
        const Vec further = skid + (way * grip.speed * spare);
        return !is_drop(world, hero.position + further) && !is_drop(world, hero.position + (further / 2));
    };
    for (const Vec way : {direction, Vec{direction.x, 0}, Vec{0, direction.y}, Vec{}}) {
        if (is_safe(way)) return way - (grip.current / std::max<Fixed>(grip.speed, 1));
    }
    return ((centre_of(tile_at(hero.footing)) - hero.position) - skid).with_length(1);
}

} // namespace td
