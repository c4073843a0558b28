#pragma once

#include "content/tunnel_settings.hpp"
#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Rounds the caves' corners. Those that hold no key also get, by chance, wax and a shaft or a column of
/// rock.
void add_features(Floor& floor, const Mine& mine, const TunnelSettings& settings, Rng& rng);

} // namespace td::tunnel
