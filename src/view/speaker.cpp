#include "view/speaker.hpp"

namespace td {

Speaker::Speaker(const Catalog& catalog, Mixer::Output output)
    : catalog_(catalog), mixer_(output), title_(mixer_.load_track(catalog.music_file("title"))),
      ending_(mixer_.load_track(catalog.music_file("ending"))),
      guardian_(mixer_.load_track(catalog.music_file("guardian"))),
      boss_(mixer_.load_track(catalog.music_file("boss"))) {
    for (const Theme& theme : catalog.themes) themes_.add(mixer_.load_track(theme.music));
    for (const Sound& sound : catalog.sounds) {
        std::vector<SampleId> variants;
        variants.reserve(sound.variants.size());
        for (const std::filesystem::path& file : sound.variants) variants.push_back(mixer_.load_sample(file));
        samples_.add(std::move(variants));
    }
}

void Speaker::play(SoundId sound, float pan) {
    if (std::ranges::count(started_, sound) > 0) return;
    started_.push_back(sound);
    const Sound& kind = catalog_.sounds[sound];
    mixer_.play(rng_.pick(samples_[sound]), {static_cast<int>(sound), kind.voices, kind.urgent}, pan);
}

void Speaker::play(Cue cue) {
    if (const std::optional<SoundId> sound = catalog_.cues[cue].sound) play(*sound);
}

} // namespace td
