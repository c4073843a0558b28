#pragma once

#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Puts the key to each later sector in a cave of the one before, with a prize beside it if there are any.
void hide_keys(Floor& floor, const Mine& mine, const Weighted<LootId>& prizes, Rng& rng);

} // namespace td::tunnel
