#pragma once

#include "bake/sound/signal.hpp"

namespace td {

/// A stone room's answer to a sound, in stereo and without the sound itself. It fades by 60 dB over `tail`,
/// and is that much longer.
Audio reverberate(Signal dry, Seconds tail);

} // namespace td
