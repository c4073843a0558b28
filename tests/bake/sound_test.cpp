#include "bake/sound/audio_file.hpp"
#include "bake/sound/bake_sound.hpp"
#include "bake/sound/music.hpp"
#include "bake/sound/pattern.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace td {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* flute =
    "flute.layers = [{ wave = 'sine', attack = 0.05, sustain = true, decay = 0.5 }]";
constexpr const char* beep = "[beep]\nloudness = -20\nlayers = [{ wave = 'sine', decay = 0.1 }]";
/// One bar of one second. The section's part comes last, on line 7.
const std::string song = "tempo = 240\nloudness = -20\nparts.lead = { instrument = 'flute', reverb = -9 }\n"
                         "patterns = { late = '. . . C2', long = 'C4 | D4' }\n[[section]]\nbars = 1\n";

Instruments instruments() {
    return read_instruments(Toml::parse(flute, "instruments.toml"));
}

SoundEffect effect(const std::string& keys) {
    return render_effect(Toml::parse("[beep]\n" + keys, "a.toml")["beep"], instruments());
}

Audio music(const std::string& text) {
    return render_music(Toml::parse(text, "a.toml"), instruments());
}

Pattern pattern(const std::string& notes) {
    return read_pattern(Toml::parse("\nnotes = '" + notes + "'", "a.toml")["notes"]);
}

/// The amplitude of one frequency.
double strength_of(const Signal& signal, Hertz pitch) {
    double in_phase = 0;
    double across = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const double angle = 2 * std::numbers::pi * pitch * static_cast<double>(i) / sample_rate;
        in_phase += signal[i] * std::sin(angle);
        across += signal[i] * std::cos(angle);
    }
    return 2 * std::hypot(in_phase, across) / static_cast<double>(signal.size());
}

std::string bytes_of(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

TEST(Pattern, StepsShareTheirBarAndHoldsCrossBarLines) {
    EXPECT_THAT(pattern("A4 - . C#5+Bb3 | - o . .").notes,
                ElementsAre(FieldsAre(0, 0, 0.5, 0), FieldsAre(4, 0.75, 0.5, 0), FieldsAre(-11, 0.75, 0.5, 0),
                            FieldsAre(0, 1.25, 0.25, testing::Lt(0))));
}

TEST(Pattern, FaultsNameTheFileAndLine) {
    for (const char* notes : {"", "H4", "C", "C9", "Cx4", "C4+", "C##4", ". -", "C4 |"}) {
        EXPECT_THAT(error_of([&] { pattern(notes); }), StartsWith("a.toml:2: ")) << notes;
    }
    EXPECT_EQ(error_of([] { pattern("C4 . | C4"); }), "a.toml:2: bar 2 has 1 steps, but the first has 2");
}

TEST(Synth, ANoteSoundsAtItsPitch) {
    const Signal note =
        effect("loudness = -20\ntunes = { instrument = 'flute', bar = 1, notes = 'C5' }").variants[0][0];
    EXPECT_GT(strength_of(note, 523.25), 10 * strength_of(note, 520));
    EXPECT_GT(strength_of(note, 523.25), 10 * strength_of(note, 526.5));
}

TEST(Synth, ASawKeepsItsAliasesLow) {
    const Signal saw =
        effect("loudness = -20\nlayers = { wave = 'saw', pitch = 3000, decay = 1 }").variants[0][0];
    // A plain ramp's 14th harmonic would fold to 2100 Hz at -23 dB.
    EXPECT_LT(strength_of(saw, 2100), strength_of(saw, 3000) * gain_of(-55));
}

TEST(Effect, VariantsDifferButAreEquallyLoud) {
    const SoundEffect hiss = effect("loudness = -24\nvariants = 2\nlayers = { wave = 'noise', decay = 0.2 }");
    ASSERT_EQ(hiss.variants.size(), 2);
    EXPECT_NE(hiss.variants[0], hiss.variants[1]);
    for (const Audio& variant : hiss.variants) EXPECT_NEAR(top_loudness(variant[0]), -24, 0.01);
}

TEST(Effect, FaultsNameTheFileAndLine) {
    const auto error = [](const std::string& keys) { return error_of([&] { effect(keys); }); };
    EXPECT_EQ(error("loudness = -20"), "a.toml:1: 'beep' makes no sound");
    EXPECT_THAT(error("loudness = 0\nlayers = { wave = 'sine', decay = 0.1 }"),
                StartsWith("a.toml:2: 'beep' would clip"));
    for (const char* line : {"layers = { wave = 'kazoo', decay = 1 }", "layers = { wave = 'sine' }",
                             "layers = { wave = 'sine', decay = 1, pich = 300 }",
                             "layers = { wave = 'sine', decay = 1, fm = 2 }",
                             "layers = { wave = 'saw', decay = 1, lowpass = 30000 }",
                             "tunes = { instrument = 'kazoo', bar = 1, notes = 'C4' }"}) {
        EXPECT_THAT(error(std::string("loudness = -20\n") + line), StartsWith("a.toml:3: ")) << line;
    }
}

TEST(Music, TheLastNoteRingsOnSmoothlyIntoTheStart) {
    for (const Signal& side : music(song + "lead = 'late'")) {
        ASSERT_EQ(side.size(), sample_rate);
        EXPECT_GT(peak_of(std::span(side).first(1000)), peak_of(side) / 2);
        EXPECT_NEAR(side.front(), 2 * side.back() - side[side.size() - 2], 0.0002);
    }
}

TEST(Music, FaultsNameTheFileAndLine) {
    for (const char* line : {"lead = 'missing'", "lead = 'long'", "led = 'late'\nlead = 'late'"}) {
        EXPECT_THAT(error_of([&] { music(song + line); }), StartsWith("a.toml:7: ")) << line;
    }
}

class BakeSound : public testing::Test {
protected:
    BakeSound() {
        assets.write("sound/instruments.toml", flute);
        assets.write("sound/effects/a.toml", beep);
        assets.write("sound/music/song.toml", song + "lead = 'late'");
    }

    Scratch assets;
};

TEST_F(BakeSound, ListsEveryKeyOfAnEffect) {
    bake_sound(assets.path());
    EXPECT_THAT(bytes_of(assets.path() / "audio/effects.toml"),
                HasSubstr("[beep]\nfiles = [\"effects/beep_1.wav\"]\nvoices = 1\nurgent = false\n"));
    EXPECT_NEAR(top_loudness(read_audio(assets.path() / "audio/effects/beep_1.wav").at(0)), -20, 0.01);
}

TEST_F(BakeSound, RewritesATrackOnlyWhenItChanges) {
    const auto result = [&] {
        bake_sound(assets.path());
        return bytes_of(assets.path() / "audio/music/song.ogg");
    };
    const std::string first = result();
    EXPECT_EQ(result(), first);
    assets.write("sound/music/song.toml", song + "lead = 'late'\n[[section]]\nbars = 2\nlead = 'long'");
    EXPECT_NE(result(), first);
}

TEST_F(BakeSound, ATrackKeepsItsFolderWhateverTheCaseOfItsEnding) {
    assets.write("sound/music/late/song.TOML", song + "lead = 'late'");
    bake_sound(assets.path());
    EXPECT_EQ(read_audio(assets.path() / "audio/music/late/song.ogg"),
              read_audio(assets.path() / "audio/music/song.ogg"));
}

TEST_F(BakeSound, ARepeatedNameIsRefusedAndNothingIsWritten) {
    assets.write("sound/effects/b.toml", beep);
    EXPECT_THAT(error_of([&] { bake_sound(assets.path()); }),
                HasSubstr("b.toml:1: another effect is named 'beep'"));
    EXPECT_FALSE(std::filesystem::exists(assets.path() / "audio"));
}

TEST(AudioFile, OneThatIsCutShortIsAnError) {
    const Scratch folder;
    const Audio audio{Signal(sample_rate / 10, 0.25F)};
    for (const char* name : {"a.ogg", "a.wav"}) {
        const std::filesystem::path file = folder.path() / name;
        write_audio(file, audio);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit too_small{file_size(file) - 10, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &too_small);
        EXPECT_THROW(write_audio(file, audio), InputError) << name;
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    }
}

} // namespace
} // namespace td
