#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace td {

using Seconds = double;
using Hertz = double;
using Semitones = double;
/// Zero is full scale, or no change.
using Decibels = double;

constexpr int sample_rate = 44100;

/// One channel, from -1 to 1.
using Signal = std::vector<float>;
/// Channels of equal length.
using Audio = std::vector<Signal>;

inline std::size_t samples_in(Seconds time) {
    return static_cast<std::size_t>(std::lround(time * sample_rate));
}

inline double gain_of(Decibels level) {
    return std::pow(10.0, level / 20);
}

inline double ratio_of(Semitones interval) {
    return std::exp2(interval / 12);
}

/// Adds `part` to `mix`, which grows to hold it.
void add(Signal& mix, std::span<const float> part, Seconds start = 0, double gain = 1);
void amplify(Signal& signal, double gain);
void remove_dc(Signal& signal);

float peak_of(std::span<const float> signal);
/// RMS, weighted roughly as the ear weighs it: less of the bass and more of the treble.
Decibels mean_loudness(Signal signal);
/// The same measure over the loudest tenth of a second, so that short and long sounds compare.
Decibels top_loudness(Signal signal);

} // namespace td
