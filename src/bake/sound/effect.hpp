#pragma once

#include "bake/sound/layer.hpp"

namespace td {

struct Effect {
    std::string name;
    /// Mono.
    std::vector<Audio> variants;
    /// The most copies that play at once.
    int voices = 1;
    /// Never dropped for lack of a channel.
    bool urgent = false;
};

Effect render_effect(const Toml& source, const Instruments& instruments);

} // namespace td
