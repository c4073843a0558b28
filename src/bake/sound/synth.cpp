#include "bake/sound/synth.hpp"

#include <algorithm>

namespace td {
namespace {

constexpr Hertz a4 = 440;
constexpr Hertz highest = 18000;
/// Samples between updates of pitch, cutoff and envelope.
constexpr std::size_t block = 16;

float sine(double turns) {
    return std::sin(static_cast<float>(2 * std::numbers::pi * turns));
}

double wrapped(double turns) {
    return turns - static_cast<int>(turns);
}

Hertz along(const Sweep& sweep, double progress) {
    const double place = std::min(progress, 1.0) * static_cast<double>(sweep.size() - 1);
    const auto from = static_cast<std::size_t>(place);
    if (from + 1 == sweep.size()) return sweep.back();
    return sweep[from] * std::pow(sweep[from + 1] / sweep[from], wrapped(place));
}

/// A ramp whose jump is rounded off over two samples (PolyBLEP), which keeps aliasing low.
double saw(double phase, double step) {
    const double after = std::max(0.0, 1 - phase / step);
    const double before = std::max(0.0, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
}

double noise(Rng& rng) {
    constexpr int steps = 1 << 15;
    return static_cast<double>(rng.between(-steps, steps)) / steps;
}

class Oscillator {
public:
    Oscillator(const Layer& layer, Rng& rng) : layer_(layer), rng_(rng) {}

    /// Frequency modulation fades with the envelope, as the overtones of struck metal do.
    double next(Hertz pitch, double envelope) {
        const double step = pitch / sample_rate;
        phase_ = wrapped(phase_ + step);
        switch (layer_.wave) {
        case Wave::Sine: return sine(phase_ + modulation(step) * envelope);
        case Wave::Saw: return saw(phase_, step);
        case Wave::Square: return saw(phase_, step) - saw(wrapped(phase_ + 0.5), step);
        case Wave::Noise: return noise(rng_);
        case Wave::Crackle: return crackle(pitch);
        }
        return 0;
    }

private:
    double modulation(double step) {
        if (layer_.fm.depth == 0) return 0;
        modulator_ = wrapped(modulator_ + step * layer_.fm.rate);
        return sine(modulator_) * layer_.fm.depth / (2 * std::numbers::pi);
    }

    /// Tiny bursts of noise at random moments.
    double crackle(Hertz bursts) {
        burst_ = rng_.below(sample_rate) < std::lround(bursts) ? 1 : burst_ * 0.985;
        return burst_ * noise(rng_);
    }

    const Layer& layer_;
    Rng& rng_;
    double phase_ = 0;
    double modulator_ = 0;
    double burst_ = 1;
};

class Envelope {
public:
    Envelope(const Layer& layer, Seconds note)
        : attack_(layer.attack), release_(std::max(layer.attack + layer.hold, layer.sustain ? note : 0)),
          decay_(layer.decay) {}

    Seconds length() const { return release_ + decay_; }

    double at(Seconds time) const {
        if (time < release_) return std::min(time / attack_, 1.0);
        // An exponential alone never reaches zero, and would end in a click.
        const double gone = std::min((time - release_) / decay_, 1.0);
        return std::exp(-3 * gone) * (1 - gone);
    }

private:
    Seconds attack_;
    Seconds release_;
    Seconds decay_;
};

Seconds time_of(std::size_t sample) {
    return static_cast<double>(sample) / sample_rate;
}

Hertz pitch_at(const Layer& layer, Touch touch, Seconds time, Seconds glide) {
    const Hertz base = layer.pitch.empty() ? a4 * ratio_of(touch.pitch) : along(layer.pitch, time / glide);
    const Semitones bend = touch.detune + layer.vibrato.depth * sine(layer.vibrato.rate * time);
    return std::min(base * layer.ratio * ratio_of(bend), highest);
}

Signal oscillate(const Layer& layer, Touch touch, const Envelope& envelope, Seconds glide, Rng& rng) {
    Oscillator oscillator(layer, rng);
    Signal signal((samples_in(envelope.length()) / block + 1) * block);
    for (std::size_t first = 0; first < signal.size(); first += block) {
        const Hertz pitch = pitch_at(layer, touch, time_of(first), glide);
        const double strength = envelope.at(time_of(first));
        for (float& sample : std::span(signal).subspan(first, block)) {
            const double wave = oscillator.next(pitch, strength);
            sample = static_cast<float>(layer.drive > 0 ? std::tanh(wave * layer.drive) : wave);
        }
    }
    return signal;
}

void filter(Signal& signal, const Layer& layer, Pass pass, Seconds glide) {
    const Sweep& cutoff = layer.cutoffs[pass];
    if (cutoff.empty()) return;
    Filter filtered(pass, cutoff.front(), layer.resonance);
    for (std::size_t first = 0; first < signal.size(); first += block) {
        filtered.tune(along(cutoff, time_of(first) / glide));
        for (float& sample : std::span(signal).subspan(first, block)) sample = filtered(sample);
    }
}

void shape(Signal& signal, const Envelope& envelope, Wobble tremolo) {
    double gain = 0;
    for (std::size_t first = 0; first < signal.size(); first += block) {
        const Seconds end = time_of(first + block);
        const double dip = tremolo.depth * (1 - sine(tremolo.rate * end)) / 2;
        const double step = (envelope.at(end) * (1 - dip) - gain) / block;
        for (float& sample : std::span(signal).subspan(first, block)) {
            sample *= static_cast<float>(gain);
            gain += step;
        }
    }
}

Signal render(const Layer& layer, Touch touch, Rng& rng) {
    const Envelope envelope(layer, touch.length);
    const Seconds glide = layer.glide.value_or(envelope.length());
    Signal signal = oscillate(layer, touch, envelope, glide, rng);
    for (const Pass pass : all_of_enum<Pass>()) filter(signal, layer, pass, glide);
    shape(signal, envelope, layer.tremolo);
    return signal;
}

} // namespace

Signal play(const Instrument& instrument, Touch touch, Rng& rng) {
    Signal mix;
    for (const Layer& layer : instrument) {
        for (const Seconds start : layer.starts) {
            const Signal signal = render(layer, touch, rng);
            add(mix, signal, start, gain_of(layer.level - top_loudness(signal)));
        }
    }
    return mix;
}

} // namespace td
