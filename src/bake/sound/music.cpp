#include "bake/sound/music.hpp"

#include "bake/sound/master.hpp"
#include "bake/sound/pattern.hpp"
#include "bake/sound/reverb.hpp"

#include <fmt/format.h>

namespace td {
namespace {

constexpr int beats_in_bar = 4;
constexpr Seconds hall_tail = 2.4;
/// Ogg smears an attack backwards, which would leave a step at the seam if the first beat fell right on it.
constexpr Seconds lead_in = 0.015;

struct Score {
    /// By the name of the part that plays them.
    std::map<std::string, std::vector<Note>> notes;
    int bars = 0;
};

void repeat(const Pattern& pattern, int first_bar, int bars, std::vector<Note>& notes) {
    for (int bar = first_bar; bar < first_bar + bars; bar += pattern.bars) {
        for (Note note : pattern.notes) {
            note.start += bar;
            notes.push_back(note);
        }
    }
}

Score read_score(const Toml& source) {
    std::map<std::string, Pattern> patterns;
    for (const Toml& entry : source["patterns"].entries()) patterns[entry.key()] = read_pattern(entry);

    Score score;
    for (const Toml& section : source["section"].items()) {
        const int bars = section["bars"].integer(1, 64);
        for (const Toml& part : source["parts"].entries()) {
            for (const Toml& name : section.items(part.key())) {
                const Pattern& pattern = named(patterns, name, "pattern");
                if (bars % pattern.bars != 0) {
                    name.fail(fmt::format("the {} bars of '{}' do not divide the section's {}", pattern.bars,
                                          name.text(), bars));
                }
                repeat(pattern, score.bars, bars, score.notes[part.key()]);
            }
        }
        score.bars += bars;
    }
    if (score.bars == 0) source["section"].fail("a track needs a section");
    return score;
}

void fold_into_loop(Signal& signal, std::size_t length) {
    for (std::size_t i = length; i < signal.size(); ++i) signal[i % length] += signal[i];
    signal.resize(length);
}

} // namespace

Audio render_music(const Toml& source, const Instruments& instruments) {
    const Seconds bar = beats_in_bar * 60 / source["tempo"].number(30, 300);
    Score score = read_score(source);

    Audio mix(2);
    Signal to_hall;
    for (const Toml& part : source["parts"].entries()) {
        Rng rng(derive(Seed{}, part.key()));
        const Instrument& instrument = named(instruments, part["instrument"], "instrument");
        const Semitones transpose = part.integer_or("transpose", -36, 36, 0);
        const Signal played = perform(score.notes[part.key()], instrument, bar, transpose, rng);
        const double gain = gain_of(part.number_or("level", -60, 12, 0));
        const double angle = (part.number_or("pan", -1, 1, 0) + 1) * std::numbers::pi / 4;
        add(mix[0], played, lead_in, gain * std::cos(angle));
        add(mix[1], played, lead_in, gain * std::sin(angle));
        if (const std::optional<Toml> reverb = part.find("reverb")) {
            add(to_hall, played, lead_in, gain * gain_of(reverb->number(-60, 0)));
        }
    }

    // The tail also gives the DC filter time to settle, so the fold leaves no step.
    to_hall.resize(mix[0].size());
    const Audio hall = reverberate(std::move(to_hall), hall_tail);
    for (std::size_t side = 0; side < mix.size(); ++side) {
        add(mix[side], hall[side]);
        remove_dc(mix[side]);
        fold_into_loop(mix[side], samples_in(score.bars * bar));
    }
    master(mix, std::max(mean_loudness(mix[0]), mean_loudness(mix[1])), source);
    source.reject_unread_keys();
    return mix;
}

} // namespace td
