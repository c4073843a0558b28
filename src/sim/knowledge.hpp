#pragma once

#include "sim/world.hpp"

namespace td {

/// The areas that the map shows: those seen, the passages that leave them, and the rooms at their ends.
/// A cracked wall gives nothing away.
IdVector<AreaId, bool> known_areas(const World& world);

} // namespace td
