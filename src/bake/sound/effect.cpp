#include "bake/sound/effect.hpp"

#include "bake/sound/master.hpp"
#include "bake/sound/pattern.hpp"
#include "bake/sound/reverb.hpp"
#include "bake/sound/synth.hpp"

#include <algorithm>

namespace td {
namespace {

constexpr Seconds room_tail = 0.7;

/// Ends the sound where it has died away, or at `longest`, with a fade over the last third.
void trim(Signal& signal, Seconds longest) {
    const double faint = peak_of(signal) * gain_of(-34);
    while (!signal.empty() && std::abs(signal.back()) <= faint) signal.pop_back();
    signal.resize(std::min(signal.size(), samples_in(longest)));
    const std::size_t fade = signal.size() / 3;
    for (std::size_t left = 0; left < fade; ++left) {
        signal[signal.size() - 1 - left] *= static_cast<float>(left) / static_cast<float>(fade);
    }
}

Audio render_variant(const Toml& source, const Instruments& instruments, Semitones detune, Rng rng) {
    Signal mix = play(read_layers(source), {.detune = detune}, rng);
    for (const Toml& tune : source.items("tunes")) {
        const Pattern pattern = read_pattern(tune["notes"]);
        const Instrument& instrument = named(instruments, tune["instrument"], "instrument");
        const Signal played = perform(pattern.notes, instrument, tune["bar"].number(0.01, 8), detune, rng);
        add(mix, played, 0, gain_of(tune.number_or("level", -60, 12, 0)));
    }
    if (const std::optional<Toml> reverb = source.find("reverb")) {
        add(mix, reverberate(mix, room_tail).front(), 0, gain_of(reverb->number(-60, 0)));
    }
    remove_dc(mix);
    trim(mix, source.number_or("length", 0.01, 8, 8));

    Audio audio{mix};
    master(audio, top_loudness(mix), source);
    return audio;
}

} // namespace

SoundEffect render_effect(const Toml& source, const Instruments& instruments) {
    SoundEffect effect{.name = source.key(),
                       .voices = source.integer_or("voices", 1, 32, 1),
                       .urgent = source.flag_or("urgent", false)};
    if (effect.name.empty() ||
        effect.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        source.fail("an effect's name holds only a to z, digits and '_'");
    }
    const int variants = source.integer_or("variants", 1, 9, 1);
    const Semitones spread = source.number_or("spread", 0, 12, 1);
    for (int variant = 0; variant < variants; ++variant) {
        const Semitones detune = spread * (variant - (variants - 1) / 2.0);
        const Rng rng(derive(Seed{}, effect.name, variant));
        effect.variants.push_back(render_variant(source, instruments, detune, rng));
    }
    source.reject_unread_keys();
    return effect;
}

} // namespace td
