#pragma once

#include "content/catalog.hpp"

namespace td {

/// The game's own content. Tests run in the build folder and benchmarks in the checkout, both beside it.
inline const Catalog& game_catalog() {
    static const Catalog catalog = load_catalog("assets");
    return catalog;
}

/// About what a hero has by the late floors, where a starting weapon alone takes minutes to clear a room.
inline std::vector<Loot> late_weapons() {
    std::vector<Loot> weapons;
    for (const WeaponId id : game_catalog().weapons.ids()) {
        if (game_catalog().weapons[id].quality == best_quality) weapons.emplace_back(id);
    }
    return weapons;
}

} // namespace td
