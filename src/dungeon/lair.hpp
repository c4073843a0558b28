#pragma once

// Which boss a floor has, and which arena that boss wants.

#include "content/catalog.hpp"
#include "core/seed.hpp"

#include <span>

namespace td {

/// The boss or guardian that a run meets on a floor, however often that floor is rebuilt.
inline EnemyId draw_boss(const FloorSpec& spec, Seed run_seed) {
    return Rng(derive(run_seed, "boss", spec.number)).pick(spec.bosses);
}

/// What the boss's room must be tagged with: the boss's name if some arena is, and otherwise nothing.
inline std::span<const std::string> lair_tags(const Catalog& catalog, const FloorSpec& spec, Seed run_seed) {
    const std::span name(&catalog.enemies.name(draw_boss(spec, run_seed)), 1);
    const auto is_lair = [&](const RoomTemplate& room) {
        return room.has_all(name) && room.serves(RoomKind::Boss, spec.number);
    };
    return name.first(std::ranges::any_of(catalog.rooms, is_lair) ? 1 : 0);
}

} // namespace td
