#include "bake/sound/signal.hpp"

#include "bake/sound/filter.hpp"

#include <algorithm>
#include <numeric>

namespace td {
namespace {

/// The power of each sample after weighting.
Signal weighted_power(Signal signal) {
    Filter without_bass(Pass::High, 80, 0.5);
    Filter treble(Pass::Band, 3500, 0.5);
    for (float& sample : signal) {
        const float weighted = without_bass(sample) + 1.2F * treble(sample);
        sample = weighted * weighted;
    }
    return signal;
}

Decibels decibels_of(double energy, std::size_t samples) {
    constexpr double silence = 1e-20;
    return 10 * std::log10(energy / static_cast<double>(samples) + silence);
}

} // namespace

void add(Signal& mix, std::span<const float> part, Seconds start, double gain) {
    const std::size_t first = samples_in(start);
    mix.resize(std::max(mix.size(), first + part.size()));
    for (std::size_t i = 0; i < part.size(); ++i) mix[first + i] += static_cast<float>(gain) * part[i];
}

void amplify(Signal& signal, double gain) {
    for (float& sample : signal) sample *= static_cast<float>(gain);
}

void remove_dc(Signal& signal) {
    Filter audible(Pass::High, 28);
    for (float& sample : signal) sample = audible(sample);
}

float peak_of(std::span<const float> signal) {
    float peak = 0;
    for (const float sample : signal) peak = std::max(peak, std::abs(sample));
    return peak;
}

Decibels mean_loudness(Signal signal) {
    const Signal power = weighted_power(std::move(signal));
    return decibels_of(std::accumulate(power.begin(), power.end(), 0.0), power.size());
}

Decibels top_loudness(Signal signal) {
    const Signal power = weighted_power(std::move(signal));
    const std::size_t window = samples_in(0.1);
    double energy = 0;
    double most = 0;
    for (std::size_t i = 0; i < power.size(); ++i) {
        energy += power[i];
        if (i >= window) energy -= power[i - window];
        most = std::max(most, energy);
    }
    return decibels_of(most, window);
}

} // namespace td
