#pragma once

#include "content/catalog.hpp"

namespace td {

/// Reads an assets folder, and mods over it. Throws an InputError that gives each fault with its file and
/// line.
inline Catalog load_catalog(const std::filesystem::path& root,
                            std::span<const std::filesystem::path> mods = {}) {
    Content content = read_content({root, mods});
    if (!content.errors.empty()) throw InputError(text_of(content.errors));
    return std::move(content.catalog);
}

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
