#pragma once

#include "content/catalog.hpp"
#include "dungeon/floor.hpp"

namespace td {

/// A floor for people to read: a heading, the map with its doors and markers, a key, and the rooms.
std::string floor_text(const Catalog& catalog, const Floor& floor);

} // namespace td
