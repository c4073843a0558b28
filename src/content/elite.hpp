#pragma once

#include "content/effect.hpp"
#include "core/image.hpp"

#include <string>

namespace td {

/// One more behaviour, which any common enemy may be given.
struct Elite {
    std::string name;
    Colour colour;
    /// Added to the enemy's.
    Percent health = 0;
    Percent haste = 0;
    Effects on_death;
    Pulse pulse;
};

Elite read_elite(const Toml& source, const Catalog& catalog);

} // namespace td
