#pragma once

// The words and letters that every export of a floor shares.

#include "dungeon/floor.hpp"

namespace td {

constexpr char letter_of(Terrain terrain) {
    return std::string_view(" #~#%.^")[index_of(terrain)];
}

constexpr std::string_view kind_of(const Marker& marker) {
    constexpr auto names =
        name_list("start", "exit", "teleporter", "switch", "key", "chest", "ware", "enemy");
    static_assert(names.size() == std::variant_size_v<Marker::What>);
    return names[marker.what.index()];
}

inline std::vector<std::string> rows_of(const Grid<Terrain>& tiles) {
    std::vector<std::string> rows(tiles.height(), std::string(tiles.width(), ' '));
    for (int y = 0; y < tiles.height(); ++y) std::ranges::transform(tiles.row(y), rows[y].begin(), letter_of);
    return rows;
}

} // namespace td
