#include "bake/sound/audio_file.hpp"
#include "bake/sound/bake_sound.hpp"
#include "core/files.hpp"
#include "core/rng.hpp"
#include "platform/mixer.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <numeric>

namespace td {
namespace {

namespace fs = std::filesystem;

const fs::path baked = "assets/audio";
constexpr const char* stale = " differs from its source: run bake";

double rms_of(std::span<const float> signal) {
    const double energy = std::inner_product(signal.begin(), signal.end(), signal.begin(), 0.0);
    return std::sqrt(energy / static_cast<double>(signal.size()));
}

/// The largest error of any quarter of a second, against the level of that stretch.
Decibels worst_error(const Signal& wanted, Signal found) {
    add(found, wanted, 0, -1);
    const std::size_t window = std::min(samples_in(0.25), wanted.size());
    double worst = 0;
    for (std::size_t first = 0; first + window <= wanted.size(); first += window) {
        worst = std::max(worst, rms_of({&found[first], window}) / rms_of({&wanted[first], window}));
    }
    return 20 * std::log10(worst);
}

void expect_clean(const Signal& signal) {
    EXPECT_LT(peak_of(signal), 0.95);
    EXPECT_NEAR(std::accumulate(signal.begin(), signal.end(), 0.0) / static_cast<double>(signal.size()), 0,
                0.001);
}

TEST(BakedEffects, MatchTheirSources) {
    const std::vector<SoundEffect> effects = render_effects("assets");
    std::vector<fs::path> files;
    for (const SoundEffect& effect : effects) {
        for (std::size_t i = 0; i < effect.variants.size(); ++i) {
            files.push_back(baked / file_of(effect, i));
            Signal error = read_audio(files.back()).at(0);
            add(error, effect.variants[i][0], 0, -1);
            EXPECT_LT(peak_of(error), 0.002) << files.back() << stale;
        }
    }
    EXPECT_THAT(files_in(baked / "effects", ".wav"), testing::UnorderedElementsAreArray(files));
    std::ifstream list(baked / "effects.toml");
    EXPECT_EQ(std::string(std::istreambuf_iterator<char>(list), {}), list_of(effects));
}

TEST(BakedEffects, AreMonoAndCleanAndBeginAndEndInSilence) {
    for (const fs::path& file : files_in(baked / "effects", ".wav")) {
        SCOPED_TRACE(file);
        const Audio audio = read_audio(file);
        ASSERT_EQ(audio.size(), 1);
        expect_clean(audio[0]);
        EXPECT_NEAR(audio[0].front(), 0, 0.001);
        EXPECT_NEAR(audio[0].back(), 0, 0.001);
    }
}

Signal first_variant(const std::string& name) {
    return read_audio(baked / "effects" / (name + "_1.wav")).at(0);
}

TEST(BakedEffects, WarningsAreUrgentAndStandAboveGunfire) {
    const Decibels gunfire = top_loudness(first_variant("sparker"));
    for (const Toml& effect : Toml::load(baked / "effects.toml").entries()) {
        if (!effect.key().ends_with("_warn") && effect.key() != "hurt") continue;
        EXPECT_TRUE(effect["urgent"].flag()) << effect.key();
        EXPECT_GT(top_loudness(first_variant(effect.key())), gunfire + 3) << effect.key();
    }
}

TEST(BakedEffects, ABusyFightOverMusicDoesNotClipAtTheMixersVolume) {
    const std::map<std::string, int> times_a_second{
        {"sparker", 8},   {"hit", 6},        {"wall_hit", 8},  {"enemy_shot", 8}, {"step", 4},
        {"boss_shot", 4}, {"kill", 1},       {"blast", 1},     {"hurt", 1},       {"boss_slam", 1},
        {"boss_warn", 1}, {"enemy_ring", 1}, {"slime_warn", 2}};
    Signal mix = read_audio(baked / "music/guardian.ogg").at(0);
    Rng rng;
    for (const auto& [name, times] : times_a_second) {
        const Signal effect = first_variant(name);
        for (int played = 0; played < 30 * times; ++played) {
            add(mix, effect, (played + rng.below(100) / 100.0) / times);
        }
    }
    EXPECT_LT(peak_of(mix) * Mixer::volume, 1);
}

class BakedTrack : public testing::TestWithParam<std::string> {
protected:
    Audio track = read_audio(baked / "music" / (GetParam() + ".ogg"));
};

TEST_P(BakedTrack, MatchesItsSource) {
    const Audio wanted = render_track("assets", "assets/sound/music/" + std::string(GetParam()) + ".toml");
    ASSERT_EQ(track.size(), 2);
    for (std::size_t side = 0; side < track.size(); ++side) {
        ASSERT_EQ(track[side].size(), wanted[side].size()) << GetParam() << stale;
        EXPECT_LT(worst_error(wanted[side], track[side]), -15) << GetParam() << stale;
    }
}

TEST_P(BakedTrack, IsCleanAndLastsOverAMinute) {
    for (const Signal& side : track) {
        expect_clean(side);
        EXPECT_GT(side.size(), samples_in(60));
    }
}

TEST_P(BakedTrack, LoopsWithoutAClick) {
    const auto reach = static_cast<std::ptrdiff_t>(samples_in(0.005));
    for (const Signal& side : track) {
        Signal ending(reach);
        std::adjacent_difference(side.end() - reach, side.end(), ending.begin());
        EXPECT_LT(std::abs(side.front() - side.back()), 2 * peak_of(std::span(ending).subspan(1)));
    }
}

INSTANTIATE_TEST_SUITE_P(Music, BakedTrack,
                         testing::Values("cellars", "library", "mines", "cistern", "shaft", "furnace",
                                         "guardian", "boss", "title", "ending"),
                         [](const auto& track) { return track.param; });

} // namespace
} // namespace td
