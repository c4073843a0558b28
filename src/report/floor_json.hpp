#pragma once

#include "content/catalog.hpp"
#include "dungeon/floor.hpp"

namespace td {

/// A floor for programs to read, on one line. docs/commands.md gives the keys.
std::string floor_json(const Catalog& catalog, const Floor& floor);

} // namespace td
