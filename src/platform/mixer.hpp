#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

namespace td {

enum class SampleId : std::uint16_t {};
enum class TrackId : std::uint16_t {};

/// Sound effects and music through SDL2_mixer. Two that exist at once, as in a reload, share the device,
/// its channels and its volumes.
class Mixer {
public:
    /// Of effects and music alike. It leaves headroom for a crowded fight.
    static constexpr float volume = 0.42F;

    enum class Output : std::uint8_t { Device, Nowhere };

    /// Copies of a voice's samples count together against its limit.
    struct Voice {
        int id = 0;
        int limit = 1;
        /// Takes a channel from another sound rather than be dropped.
        bool urgent = false;
    };

    /// Each from 0 to 1, as a share of `volume`.
    struct Volumes {
        float effects = 1;
        float music = 1;
    };

    /// Without a sound device it plays to nowhere, and says so once on standard error.
    explicit Mixer(Output output);
    ~Mixer();

    /// These throw FlawedFile if the file is missing or broken.
    SampleId load_sample(const std::filesystem::path& file);
    TrackId load_track(const std::filesystem::path& file);

    /// The pan runs from -1, left, to 1, right.
    void play(SampleId sample, Voice voice, float pan);
    /// Loops it, unless it is playing already. Any other track fades out first.
    void play(TrackId track);
    void stop_track();
    void set_volumes(Volumes volumes);
    /// Call often: it starts the next track once the last has faded out.
    void update();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace td
