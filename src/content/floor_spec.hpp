#pragma once

#include "content/graph_settings.hpp"

#include <variant>

namespace td {

/// One floor of the run. Its name in the catalog is its number.
struct FloorSpec {
    int number = 0;
    ThemeId theme{};
    /// Dropped when a fight is won.
    LootId room_reward{};
    std::variant<GraphSettings> generator;
};

FloorSpec read_floor_spec(const Toml& source, const Catalog& catalog);

} // namespace td
