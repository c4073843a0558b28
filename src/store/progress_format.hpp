#pragma once

#include "sim/world.hpp"
#include "store/field.hpp"

namespace td {

/// What play has changed on a floor since it was built. No fight is under way.
Json json_of_progress(const World& world, const Catalog& catalog);

/// Makes those changes again, to a new world on the same floor. Things are matched by their tiles, so those
/// that the floor has lost are passed over.
void restore_progress(const Field& source, Sim sim);

} // namespace td
