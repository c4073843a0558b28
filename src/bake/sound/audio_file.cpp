#include "bake/sound/audio_file.hpp"

#include "core/result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sndfile.hh>

namespace td {
namespace {

/// libsndfile's Vorbis encoder takes stack in proportion to one write.
constexpr std::size_t frames_at_once = 4096;

void check(const SndfileHandle& handle, const std::filesystem::path& file) {
    if (handle.error()) throw InputError(fmt::format("{}: {}", file.string(), handle.strError()));
}

void encode(const std::filesystem::path& file, const Audio& audio, int format) {
    SndfileHandle handle(file.string(), SFM_WRITE, format, static_cast<int>(audio.size()), sample_rate);
    check(handle, file);
    double quality = 0.2;
    if (format == (SF_FORMAT_OGG | SF_FORMAT_VORBIS)) {
        handle.command(SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    }
    const std::size_t frames = audio.front().size();
    for (std::size_t first = 0; first < frames; first += frames_at_once) {
        Signal interleaved;
        for (std::size_t frame = first; frame < std::min(first + frames_at_once, frames); ++frame) {
            for (const Signal& channel : audio) interleaved.push_back(channel[frame]);
        }
        handle.write(interleaved.data(), std::ssize(interleaved));
        check(handle, file);
    }
}

} // namespace

Audio read_audio(const std::filesystem::path& file) {
    SndfileHandle handle(file.string());
    check(handle, file);
    if (handle.samplerate() != sample_rate) {
        throw InputError(fmt::format("{}: the sample rate must be {}", file.string(), sample_rate));
    }
    Audio audio(handle.channels());
    Signal interleaved(frames_at_once * audio.size());
    while (const std::size_t frames = handle.readf(interleaved.data(), frames_at_once)) {
        auto sample = interleaved.begin();
        for (std::size_t frame = 0; frame < frames; ++frame) {
            for (Signal& channel : audio) channel.push_back(*sample++);
        }
    }
    return audio;
}

void write_audio(const std::filesystem::path& file, const Audio& audio) {
    std::filesystem::create_directories(file.parent_path());
    const bool ogg = file.extension() == ".ogg";
    encode(file, audio, ogg ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16);
    // The last of an Ogg file is written as it closes, where libsndfile reports no failure.
    if (SndfileHandle(file.string()).frames() != std::ssize(audio.front()))
        throw InputError(file.string() + ": could not be written in full");
}

} // namespace td
