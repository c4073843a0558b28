#pragma once

#include "content/effect.hpp"

#include <string>

namespace td {

/// What a shrine offers.
struct Bargain {
    std::string name;
    /// Says both the price and the reward.
    std::string text;
    /// The hero must have this much to spare.
    effect::Give price;
    Effects effects;
};

Bargain read_bargain(const Toml& source, const Catalog& catalog);

} // namespace td
