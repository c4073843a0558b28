#pragma once

#include "bot/forecast.hpp"

namespace td {

struct Dodge {
    Vec direction;
    bool rolls = false;
    /// Even this way, a hit is expected before the next thought or two.
    bool is_cornered = false;
};

/// The walk nearest to the wanted one that keeps clear of harm; at the last moment, a roll.
Dodge dodge(const World& world, const Catalog& catalog, const Forecast& forecast, Vec wanted);

} // namespace td
