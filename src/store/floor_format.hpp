#pragma once

#include "dungeon/floor.hpp"
#include "store/field.hpp"

namespace td {

/// A floor as it was built, with content named by string id.
Json json_of(const Floor& floor, const Catalog& catalog);

/// Leaves out the enemies, props, chests and wares whose definitions no longer exist.
Floor read_floor(const Field& source, const Catalog& catalog);

} // namespace td
