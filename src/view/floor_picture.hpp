#pragma once

#include "content/catalog.hpp"
#include "core/image.hpp"
#include "dungeon/floor.hpp"

namespace td {

/// The whole floor as the game draws it, with its graph and the kinds of its rooms over it.
/// Throws an InputError if the picture would be too large to hold.
Image floor_picture(const Catalog& catalog, const Floor& floor);

} // namespace td
