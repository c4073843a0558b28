#pragma once

#include "bake/sound/signal.hpp"
#include "core/toml.hpp"

namespace td {

/// No baked sample is above this, which leaves room for resampling and for Ogg's overshoot.
constexpr Decibels ceiling = -1;

/// Brings audio from its `measured` loudness to the source's `loudness`. Fails if it is silent or would clip.
void master(Audio& audio, Decibels measured, const Toml& source);

} // namespace td
