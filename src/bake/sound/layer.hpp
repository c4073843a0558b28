#pragma once

#include "bake/sound/filter.hpp"
#include "core/toml.hpp"

#include <map>

namespace td {

enum class Wave : std::uint8_t { Sine, Saw, Square, Noise, Crackle };

constexpr auto names_of(Wave) {
    return name_list("sine", "saw", "square", "noise", "crackle");
}

/// Frequencies spread evenly over a glide, or none.
using Sweep = std::vector<Hertz>;

/// Something that swings to and fro.
struct Wobble {
    double rate = 0;
    double depth = 0;
};

/// One oscillator through its filters and envelope. docs/sound.md describes each member.
struct Layer {
    Wave wave = Wave::Sine;
    /// Empty to follow the note, times `ratio`.
    Sweep pitch;
    double ratio = 1;
    Wobble fm;
    Wobble vibrato;
    Wobble tremolo;
    double drive = 0;
    EnumArray<Pass, Sweep> cutoffs;
    double resonance = Filter::flat;
    std::optional<Seconds> glide;
    Seconds attack = 0;
    Seconds hold = 0;
    Seconds decay = 0;
    /// Holds for as long as the note does.
    bool sustain = false;
    std::vector<Seconds> starts;
    Decibels level = 0;
};

using Instrument = std::vector<Layer>;
using Instruments = std::map<std::string, Instrument>;

/// The `layers` of a table.
Instrument read_layers(const Toml& table);
Instruments read_instruments(const Toml& file);

/// What the text `name` stands for. Fails with the `kind` of thing that is missing.
template <class T>
const T& named(const std::map<std::string, T>& things, const Toml& name, const std::string& kind) {
    const auto found = things.find(name.text());
    if (found == things.end()) name.fail("there is no " + kind + " '" + name.text() + "'");
    return found->second;
}

} // namespace td
