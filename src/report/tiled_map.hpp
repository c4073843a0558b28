#pragma once

#include "content/catalog.hpp"
#include "dungeon/floor.hpp"

namespace td {

/// A floor in the Tiled editor's JSON format: the tiles as the game first paints them, and hidden object
/// layers of rooms, doors, markers and props. `sheet` is where the map says that its theme's sheet lies.
std::string tiled_map(const Catalog& catalog, const Floor& floor, const std::filesystem::path& sheet);

} // namespace td
