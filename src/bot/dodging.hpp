#pragma once

#include "sim/world.hpp"

namespace td {

/// The move nearest to the wanted one that keeps clear of what can be seen coming; a roll if none does.
Input dodge(const World& world, const Catalog& catalog, Vec wanted);

} // namespace td
