#pragma once

#include "bake/sound/signal.hpp"

#include <filesystem>

namespace td {

/// Throws an InputError if the file cannot be read or has another sample rate.
Audio read_audio(const std::filesystem::path& file);
/// Writes Ogg Vorbis if the name ends in ".ogg", and 16-bit WAV otherwise.
void write_audio(const std::filesystem::path& file, const Audio& audio);

} // namespace td
