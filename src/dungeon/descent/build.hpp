#pragma once

#include "content/floor_spec.hpp"
#include "dungeon/generate.hpp"
#include "dungeon/observer.hpp"

namespace td {

/// Builds a grid of rooms with a way down: tiles, rooms, links, doors and obstacles. Fails only for lack of a
/// template.
Result<Floor> build_descent_floor(const Catalog& catalog, const FloorSpec& spec,
                                  const DescentSettings& settings, const FloorRequest& request, Rng& rng,
                                  BuildObserver* observer);

} // namespace td
