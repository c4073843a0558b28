#pragma once

#include "content/floor_spec.hpp"
#include "dungeon/generate.hpp"
#include "dungeon/observer.hpp"

namespace td {

/// Digs a mine: tiles, rooms, links, doors and the sectors' keys. Fails when a room finds no space.
Result<Floor> build_tunnel_floor(const Catalog& catalog, const FloorSpec& spec,
                                 const TunnelSettings& settings, const FloorRequest& request, Rng& rng,
                                 BuildObserver* observer);

} // namespace td
