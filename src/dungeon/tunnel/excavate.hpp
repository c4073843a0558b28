#pragma once

#include "content/tunnel_settings.hpp"
#include "core/result.hpp"
#include "dungeon/dealer.hpp"
#include "dungeon/observer.hpp"
#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

/// Adds rooms sector by sector, and digs each one's tunnel before placing the next. So the rooms of the first
/// sectors are joined among themselves, and no key can lie behind its own lock.
Result<Mine> excavate(const TunnelSettings& settings, Dealer dealer, Rng& rng, BuildObserver* observer);

} // namespace td::tunnel
