#pragma once

#include "content/floor_spec.hpp"
#include "core/rng.hpp"
#include "dungeon/generate.hpp"
#include "dungeon/observer.hpp"

namespace td {

/// Lays out one flow: tiles, rooms, links and doors, without markers or props. A designer's flow has passed
/// check_flow. Such a flow is tried at length, so a Failure is final; one of the game's own is soon given up.
Result<Floor> build_graph_floor(const Catalog& catalog, const FloorSpec& spec, const GraphSettings& settings,
                                const FloorRequest& request, Rng& rng, BuildObserver* observer);

} // namespace td
