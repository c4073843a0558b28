#pragma once

#include "bake/sound/layer.hpp"
#include "core/rng.hpp"

namespace td {

/// Times are in bars.
struct Note {
    /// Semitones above A4.
    int pitch = 0;
    double start = 0;
    double length = 0;
    Decibels level = 0;
};

struct Pattern {
    std::vector<Note> notes;
    int bars = 0;
};

/// Reads text such as "D4 - F4+A4 . | x . o .", which docs/sound.md describes.
Pattern read_pattern(const Toml& text);

/// The notes on one instrument, with their tails.
Signal perform(std::span<const Note> notes, const Instrument& instrument, Seconds bar, Semitones transpose,
               Rng& rng);

} // namespace td
