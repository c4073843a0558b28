#pragma once

#include "sim/kit.hpp"
#include "store/field.hpp"

namespace td {

Json json_of(const Kit& kit, const Catalog& catalog);

/// Leaves out gear that no longer exists, and holds what is left to today's limits.
Kit read_kit(const Field& source, const Catalog& catalog);

} // namespace td
