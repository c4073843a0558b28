#include "bake/sound/reverb.hpp"

#include "bake/sound/filter.hpp"

#include <array>

namespace td {
namespace {

/// In samples. Primes, so that echoes seldom coincide.
constexpr std::array room_delays{1153, 1427, 1699, 1987, 2311, 2657, 3019, 3463};
constexpr std::array diffuser_delays{139, 383, 613};

class Delay {
public:
    explicit Delay(int samples) : ring_(samples) {}

    float oldest() const { return ring_[next_]; }
    void push(float sample) {
        // Arithmetic on denormal numbers is very slow, and a dying echo would end as one.
        ring_[next_] = std::abs(sample) < 1e-15F ? 0 : sample;
        if (++next_ == ring_.size()) next_ = 0;
    }

private:
    Signal ring_;
    std::size_t next_ = 0;
};

/// All-pass stages smear each click into a cloud, and the bass stays out of the room.
void diffuse(Signal& signal) {
    constexpr float feedback = 0.6F;
    Filter without_bass(Pass::High, 180);
    for (float& sample : signal) sample = without_bass(sample);
    for (const int samples : diffuser_delays) {
        Delay delay(samples);
        for (float& sample : signal) {
            const float fed = sample + feedback * delay.oldest();
            sample = delay.oldest() - feedback * fed;
            delay.push(fed);
        }
    }
}

struct Echo {
    Delay delay;
    float gain = 0;
    float dulled = 0;
};

} // namespace

// A feedback delay network, mixed by a Householder reflection.
Audio reverberate(Signal dry, Seconds tail) {
    constexpr float brightness = 0.6F;
    constexpr float share = 2.0F / room_delays.size();
    dry.resize(dry.size() + samples_in(tail));
    diffuse(dry);

    std::vector<Echo> echoes;
    echoes.reserve(room_delays.size());
    for (const int samples : room_delays) {
        echoes.push_back({Delay(samples), static_cast<float>(gain_of(-60 * samples / (tail * sample_rate)))});
    }
    Audio wet(2, Signal(dry.size()));
    for (std::size_t i = 0; i < dry.size(); ++i) {
        float sum = 0;
        for (Echo& echo : echoes) {
            echo.dulled += brightness * (echo.delay.oldest() * echo.gain - echo.dulled);
            sum += echo.dulled;
        }
        for (std::size_t line = 0; line < echoes.size(); ++line) {
            Echo& echo = echoes[line];
            wet[line % 2][i] += echo.dulled * share;
            echo.delay.push(dry[i] + echo.dulled - sum * share);
        }
    }
    return wet;
}

} // namespace td
