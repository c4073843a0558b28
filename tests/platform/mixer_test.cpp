#include "platform/mixer.hpp"
#include "support/variable.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <gmock/gmock.h>

#include <algorithm>

namespace td {
namespace {

/// Over a minute long, so that no copy of it ends during a test.
SampleId load_long_sample(Mixer& mixer) {
    return mixer.load_sample("assets/audio/music/title.ogg");
}

TEST(Mixer, WithoutADeviceSaysSoOnceAndPlaysSilently) {
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    const Variable driver("SDL_AUDIODRIVER", "none at all");
    testing::internal::CaptureStderr();
    Mixer mixer(Mixer::Output::Device);
    mixer.play(load_long_sample(mixer), {}, 0);
    const std::string said = testing::internal::GetCapturedStderr();
    EXPECT_THAT(said, testing::HasSubstr("playing without sound"));
    EXPECT_EQ(std::ranges::count(said, '\n'), 1);
    EXPECT_EQ(Mix_Playing(-1), 1);
}

TEST(Mixer, CapsEachVoiceAndFindsAChannelOnlyForWhatIsUrgent) {
    Mixer mixer(Mixer::Output::Nowhere);
    const SampleId sample = load_long_sample(mixer);
    for (int copy = 0; copy < 10; ++copy) mixer.play(sample, {.id = 0, .limit = 3}, 0);
    EXPECT_EQ(Mix_Playing(-1), 3);
    for (int id = 1; id <= 40; ++id) mixer.play(sample, {id}, 0);
    EXPECT_EQ(Mix_Playing(-1), 32);
    EXPECT_EQ(Mix_GroupCount(40), 0);
    mixer.play(sample, {.id = 50, .urgent = true}, 0);
    EXPECT_EQ(Mix_GroupCount(50), 1);
}

} // namespace
} // namespace td
