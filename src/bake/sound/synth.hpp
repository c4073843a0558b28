#pragma once

#include "bake/sound/layer.hpp"
#include "core/rng.hpp"

namespace td {

/// How an instrument is played once.
struct Touch {
    /// Above A4.
    Semitones pitch = 0;
    Seconds length = 0;
    /// Moves the layers of fixed pitch too.
    Semitones detune = 0;
};

/// The sum of the layers. Each is first brought to its level, so levels compare whatever the wave and filter.
Signal play(const Instrument& instrument, Touch touch, Rng& rng);

} // namespace td
