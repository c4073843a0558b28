#pragma once

// What a player makes of weapons and items from their descriptions. It names none of them.

#include "sim/entities.hpp"

namespace td {

struct Handling {
    /// How far from the hero it hurts.
    Fixed reach;
    /// Zero if there is no need to lead a target.
    Fixed shot_speed;
};

/// Of the weapon in hand; fully charged, if it charges.
Handling handling_of(const Catalog& catalog, const Hero& hero);

/// The place in the kit of the weapon to fight with. The best is saved for bosses as it runs low.
std::size_t best_weapon(const Catalog& catalog, const Kit& kit, bool against_boss);

/// Whether the active item is ready, and would do some good in a fight now.
bool should_use_item(const Catalog& catalog, const Kit& kit);

} // namespace td
