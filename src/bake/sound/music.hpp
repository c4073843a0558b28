#pragma once

#include "bake/sound/layer.hpp"

namespace td {

/// A stereo loop. Whatever rings on past its end is heard at its start.
Audio render_music(const Toml& source, const Instruments& instruments);

} // namespace td
