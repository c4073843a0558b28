#pragma once

// The letters that every export of a floor shares.

#include "dungeon/floor.hpp"

namespace td {

constexpr char letter_of(Terrain terrain) {
    return std::string_view(" #~#%.^")[index_of(terrain)];
}

inline std::vector<std::string> rows_of(const Grid<Terrain>& tiles) {
    std::vector<std::string> rows(tiles.height(), std::string(tiles.width(), ' '));
    for (int y = 0; y < tiles.height(); ++y) std::ranges::transform(tiles.row(y), rows[y].begin(), letter_of);
    return rows;
}

} // namespace td
