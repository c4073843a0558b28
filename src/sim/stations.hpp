#pragma once

// Shrines, prisoners and the lift: each serves the hero once.

#include "sim/world.hpp"

namespace td {

/// Gives each shrine, jail and lift room its station, at the prop nearest its middle that offers that
/// service.
void open_stations(Sim sim);

bool can_afford(const Catalog& catalog, const Kit& kit, const Bargain& bargain);

void use_station(Sim sim, Hero& hero, StationId id);

} // namespace td
