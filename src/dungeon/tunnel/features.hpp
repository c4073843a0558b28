#pragma once

#include "content/tunnel_settings.hpp"
#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Gives caves, by chance, a shaft or a column of rock, and a pool of wax. Caves that hold a key stay bare.
void add_features(Floor& floor, const Mine& mine, const TunnelSettings& settings, Rng& rng);

} // namespace td::tunnel
