#pragma once

#include "sim/moving.hpp"

namespace td {

/// What its routes must go round. A hero who flies can find itself far out over a pit.
inline Mover way_of_going(const Hero& hero) {
    return hero.stats[Stat::Flight] > 0 ? Mover::Daredevil : Mover::Walker;
}

/// Whether the hero would drop if it stood there.
inline bool is_drop(const World& world, Vec place) {
    return world.map.at(tile_at(place)) == Obstacle::Pit && world.hero.stats[Stat::Flight] <= 0;
}

/// What to press to go that way: it leans against a current or a skid, and stops short of a pit.
Vec tread(const World& world, const Catalog& catalog, Vec direction);

} // namespace td
