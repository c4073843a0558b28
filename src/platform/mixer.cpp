#include "platform/mixer.hpp"

#include "core/findings.hpp"
#include "platform/sdl.hpp"

#include <SDL_mixer.h>

#include <cmath>
#include <cstdio>
#include <optional>

namespace td {

constexpr int channels = 32;

struct MixRelease {
    void operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }
    void operator()(Mix_Music* music) const { Mix_FreeMusic(music); }
};

template <class T>
std::unique_ptr<T, MixRelease> own_loaded(T* loaded, const std::filesystem::path& file) {
    if (!loaded) throw FlawedFile({file.string(), 0, Mix_GetError()});
    return std::unique_ptr<T, MixRelease>(loaded);
}

class AudioDevice {
public:
    explicit AudioDevice(Mixer::Output output) {
        if (output == Mixer::Output::Device) {
            if (open()) return;
            std::fprintf(stderr, "tallowdeep: playing without sound (%s)\n", SDL_GetError());
        }
        // SDL's dummy driver keeps every other call the same, and still checks the files.
        audio_.reset();
        SDL_SetHintWithPriority("SDL_AUDIODRIVER", "dummy", SDL_HINT_OVERRIDE);
        if (!open()) throw std::runtime_error(SDL_GetError());
    }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice() { Mix_CloseAudio(); }

private:
    bool open() {
        audio_.emplace(SDL_INIT_AUDIO);
        // Always stereo: SDL_mixer counts a second opening, as in a reload, only if the channels are those
        // asked for.
        return SDL_WasInit(SDL_INIT_AUDIO) != 0 &&
               Mix_OpenAudioDevice(44100, MIX_DEFAULT_FORMAT, 2, 512, nullptr,
                                   SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0;
    }

    std::optional<Subsystem> audio_;
};

namespace {

/// A voice at its limit takes over its own oldest copy. -1 if the sound must be dropped.
int channel_for(Mixer::Voice voice, const std::array<bool, channels>& urgent) {
    int unused = -1;
    int expendable = -1;
    for (int channel = 0; channel < channels; ++channel) {
        if (Mix_Playing(channel) == 0) {
            // An idle channel leaves its group, so that a group's size is the number playing.
            Mix_GroupChannel(channel, -1);
            unused = channel;
        } else if (!urgent[channel]) {
            expendable = channel;
        }
    }
    if (Mix_GroupCount(voice.id) >= voice.limit) return Mix_GroupOldest(voice.id);
    return unused == -1 && voice.urgent ? expendable : unused;
}

} // namespace

struct Mixer::Parts {
    explicit Parts(Output output) : device(output) {}

    AudioDevice device;
    IdVector<SampleId, std::unique_ptr<Mix_Chunk, MixRelease>> samples;
    IdVector<TrackId, std::unique_ptr<Mix_Music, MixRelease>> tracks;
    /// Playing, or waiting for the last one to fade out.
    std::optional<TrackId> wanted;
    std::array<bool, channels> urgent{};
};

Mixer::Mixer(Output output) : parts_(std::make_unique<Parts>(output)) {
    Mix_AllocateChannels(channels);
    set_volumes({});
}

Mixer::~Mixer() {
    // Freeing music that is fading would wait for the fade.
    Mix_HaltMusic();
}

SampleId Mixer::load_sample(const std::filesystem::path& file) {
    return parts_->samples.add(own_loaded(Mix_LoadWAV(file.string().c_str()), file));
}

TrackId Mixer::load_track(const std::filesystem::path& file) {
    return parts_->tracks.add(own_loaded(Mix_LoadMUS(file.string().c_str()), file));
}

void Mixer::play(SampleId sample, Voice voice, float pan) {
    const int channel = channel_for(voice, parts_->urgent);
    if (channel == -1) return;
    const auto level = [](float away) { return static_cast<Uint8>(255 * std::clamp(1 - away, 0.0F, 1.0F)); };
    Mix_HaltChannel(channel);
    Mix_SetPanning(channel, level(pan), level(-pan));
    Mix_GroupChannel(channel, voice.id);
    parts_->urgent[channel] = voice.urgent;
    Mix_PlayChannel(channel, parts_->samples[sample].get(), 0);
}

void Mixer::play(TrackId track) {
    if (parts_->wanted == track) return;
    stop_track();
    parts_->wanted = track;
    update();
}

void Mixer::stop_track() {
    constexpr int fade_out_ms = 400;
    if (std::exchange(parts_->wanted, std::nullopt) && Mix_FadingMusic() != MIX_FADING_OUT)
        Mix_FadeOutMusic(fade_out_ms);
}

void Mixer::update() {
    constexpr int fade_in_ms = 300;
    // Starting music during a fade-out would block until the fade ends.
    if (parts_->wanted && Mix_PlayingMusic() == 0)
        Mix_FadeInMusic(parts_->tracks[*parts_->wanted].get(), -1, fade_in_ms);
}

void Mixer::set_volumes(Volumes volumes) {
    constexpr int loudest = static_cast<int>(MIX_MAX_VOLUME * volume);
    // Rounding up keeps a faint setting from being silence.
    const auto level = [](float share) { return static_cast<int>(std::ceil(loudest * share)); };
    Mix_Volume(-1, level(volumes.effects));
    Mix_VolumeMusic(level(volumes.music));
}

} // namespace td
