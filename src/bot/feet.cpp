#include "bot/feet.hpp"

namespace td {

Vec tread(const World& world, const Catalog& catalog, Vec direction) {
    constexpr Ticks spare = 2;
    const Hero& hero = world.hero;
    const Grip grip = grip_of(world, catalog, hero);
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
