#pragma once

#include "content/catalog.hpp"
#include "platform/mixer.hpp"

namespace td {

/// A mixer with all the game's sound loaded for it.
class Speaker {
public:
    /// Throws an InputError that names the file if any sound or track is missing or broken.
    Speaker(const Catalog& catalog, Mixer::Output output);

    /// The pan runs from -1, left, to 1, right.
    void play(SoundId sound, float pan = 0);
    void play(Cue cue);
    /// Ends a tick. A sound starts at most once in each, because copies that start together only add volume.
    void next_tick() {
        started_.clear();
        mixer_.update();
    }

    void play_title() { mixer_.play(title_); }
    void play_ending() { mixer_.play(ending_); }
    void play_boss(Rank rank) { mixer_.play(rank == Rank::Boss ? boss_ : guardian_); }
    void play_theme(ThemeId theme) { mixer_.play(themes_[theme]); }
    void set_volumes(Mixer::Volumes volumes) { mixer_.set_volumes(volumes); }
    void stop_music() { mixer_.stop_track(); }

private:
    const Catalog& catalog_;
    Mixer mixer_;
    TrackId title_;
    TrackId ending_;
    TrackId guardian_;
    TrackId boss_;
    IdVector<ThemeId, TrackId> themes_;
    IdVector<SoundId, std::vector<SampleId>> samples_;
    std::vector<SoundId> started_;
    Rng rng_;
};

} // namespace td
