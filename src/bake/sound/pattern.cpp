#include "bake/sound/pattern.hpp"

#include "bake/sound/synth.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace td {
namespace {

constexpr Decibels soft_stroke = -7;

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::optional<int> pitch_of(std::string_view name) {
    if (name == "x" || name == "o") return 0;
    if (name.size() < 2 || name.size() > 3) return std::nullopt;
    const std::size_t letter = std::string_view("C D EF G A B").find(name.front());
    const std::size_t octave = std::string_view("012345678").find(name.back());
    const std::size_t accidental = name.size() == 3 ? std::string_view("b #").find(name[1]) : 1;
    if (std::max({letter, octave, accidental}) == std::string_view::npos) return std::nullopt;
    constexpr int a4 = 4 * 12 + 9;
    return static_cast<int>(octave * 12 + letter + accidental) - 1 - a4;
}

/// Adds a step's notes, or lengthens those from `sounding` on. Returns the first that still sounds.
std::size_t read_step(const Toml& text, const std::string& word, Note step, std::size_t sounding,
                      std::vector<Note>& notes) {
    const std::size_t next = notes.size();
    if (word == ".") return next;
    if (word == "-") {
        if (sounding == next) text.fail("'-' has no note to hold");
        for (Note& note : std::span(notes).subspan(sounding)) note.length += step.length;
        return sounding;
    }
    for (const std::string& name : split(word, '+')) {
        const std::optional<int> pitch = pitch_of(name);
        if (!pitch) text.fail(fmt::format("'{}' is not a note such as C4, F#3 or Bb5", word));
        notes.push_back({*pitch, step.start, step.length, name == "o" ? soft_stroke : 0});
    }
    return next;
}

} // namespace

Pattern read_pattern(const Toml& text) {
    const std::vector<std::string> bars = split(text.text(), '|');
    const std::size_t steps = words_of(bars.front()).size();
    if (steps == 0) text.fail("the first bar is empty");

    Pattern pattern;
    std::size_t sounding = 0;
    for (const std::string& bar : bars) {
        const std::vector<std::string> words = words_of(bar);
        Note step{.start = static_cast<double>(pattern.bars++), .length = 1 / static_cast<double>(steps)};
        if (words.size() != steps) {
            text.fail(
                fmt::format("bar {} has {} steps, but the first has {}", pattern.bars, words.size(), steps));
        }
        for (const std::string& word : words) {
            sounding = read_step(text, word, step, sounding, pattern.notes);
            step.start += step.length;
        }
    }
    return pattern;
}

Signal perform(std::span<const Note> notes, const Instrument& instrument, Seconds bar, Semitones transpose,
               Rng& rng) {
    const bool sustains = std::ranges::any_of(instrument, &Layer::sustain);
    // Music repeats its notes, so each is synthesised once.
    std::map<std::pair<int, Seconds>, Signal> played;
    Signal mix;
    for (const Note& note : notes) {
        const Seconds length = sustains ? note.length * bar : 0;
        Signal& signal = played[{note.pitch, length}];
        if (signal.empty()) signal = play(instrument, {note.pitch + transpose, length}, rng);
        add(mix, signal, note.start * bar, gain_of(note.level));
    }
    return mix;
}

} // namespace td
