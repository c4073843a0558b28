#pragma once

#include "content/catalog.hpp"

namespace td {

/// The game's own content. Tests run in the build folder, beside it.
inline const Catalog& game_catalog() {
    static const Catalog catalog = load_catalog("assets");
    return catalog;
}

} // namespace td
