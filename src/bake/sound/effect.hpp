#pragma once

#include "bake/sound/layer.hpp"

namespace td {

struct SoundEffect {
    std::string name;
    /// Mono.
    std::vector<Audio> variants;
    /// The most copies that play at once.
    int voices = 1;
    /// Never dropped for lack of a channel.
    bool urgent = false;
};

SoundEffect render_effect(const Toml& source, const Instruments& instruments);

} // namespace td
