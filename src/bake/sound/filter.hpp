#pragma once

#include "bake/sound/signal.hpp"
#include "core/names.hpp"

#include <cstdint>
#include <numbers>

namespace td {

enum class Pass : std::uint8_t { Low, Band, High };

constexpr auto names_of(Pass) {
    return name_list("lowpass", "bandpass", "highpass");
}

/// A two-pole state-variable filter. Trapezoidal integration keeps it stable while the cutoff sweeps.
class Filter {
public:
    /// The resonance that gives no peak at the cutoff.
    static constexpr double flat = std::numbers::sqrt2 / 2;

    Filter(Pass pass, Hertz cutoff, double resonance = flat) : pass_(pass), damping_(1 / resonance) {
        tune(cutoff);
    }

    void tune(Hertz cutoff) {
        slope_ = std::tan(std::numbers::pi * cutoff / sample_rate);
        scale_ = 1 / (1 + slope_ * (slope_ + damping_));
    }

    float operator()(float input) {
        const double high = (input - (slope_ + damping_) * band_state_ - low_state_) * scale_;
        const double band = slope_ * high + band_state_;
        const double low = slope_ * band + low_state_;
        band_state_ = slope_ * high + band;
        low_state_ = slope_ * band + low;
        if (pass_ == Pass::Band) return static_cast<float>(band);
        return static_cast<float>(pass_ == Pass::Low ? low : high);
    }

private:
    Pass pass_;
    double damping_;
    double slope_ = 0;
    double scale_ = 0;
    double band_state_ = 0;
    double low_state_ = 0;
};

} // namespace td
