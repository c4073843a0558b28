#include "sim/run.hpp"
#include "support/scratch.hpp"
#include "view/studio.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmath>
#include <cstring>
#include <numeric>
#include <thread>

namespace td {
namespace {

using Wave = std::vector<double>;

constexpr std::size_t rate = 44100;
constexpr std::size_t a_tick = rate / ticks_per_second;

/// A speaker whose output is kept. SDL's disk driver writes into a small pipe, so the mixer runs only as
/// far ahead as the test has read, and no clock is involved.
class Tape {
public:
    Tape() {
        const std::filesystem::path pipe = folder_.path() / "sound";
        mkfifo(pipe.c_str(), 0600);
        reader_ = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
        fcntl(reader_, F_SETFL, 0);
        fcntl(reader_, F_SETPIPE_SZ, 4096);
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", pipe.c_str(), 1);
        setenv("SDL_DISKAUDIODELAY", "0", 1);
        speaker.emplace(game_catalog(), Mixer::Output::Device);
    }
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;
    ~Tape() {
        // The mixer cannot stop while it waits to write.
        std::thread drain([this] {
            for (std::array<char, 4096> waste{}; read(reader_, waste.data(), waste.size()) > 0;) {
            }
        });
        speaker.reset();
        drain.join();
        close(reader_);
    }

    void roll(Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            speaker->next_tick();
            std::array<std::int16_t, 2 * a_tick> samples{};
            for (auto left = std::as_writable_bytes(std::span<std::int16_t>(samples)); !left.empty();) {
                const ssize_t count = read(reader_, left.data(), left.size());
                ASSERT_GT(count, 0);
                left = left.subspan(count);
            }
            for (std::size_t at = 0; at < samples.size(); at += 2) {
                peak = std::max({peak, std::abs(samples[at]), std::abs(samples[at + 1])});
                mono.push_back((samples[at] + samples[at + 1]) / 2.0);
            }
        }
    }

    std::optional<Speaker> speaker;
    Wave mono;
    int peak = 0;

private:
    Scratch folder_;
    int reader_;
};

/// The start of a 16-bit mono WAV.
Wave opening_of(const std::filesystem::path& file, std::size_t length) {
    std::ifstream stream(file, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(stream), {});
    const std::size_t start = bytes.find("data") + 8;
    std::vector<std::int16_t> samples(std::min(length, (bytes.size() - start) / 2));
    std::memcpy(samples.data(), &bytes[start], 2 * samples.size());
    return {samples.begin(), samples.end()};
}

constexpr std::size_t listened = rate / 4;

/// How much of a sound is on the tape soon after a moment: 1 for all of it, unpanned. It compares slopes, so
/// that the music's bass does not pass for it.
double share_heard(const Wave& tape, std::size_t moment, const Sound& sound) {
    // A sound starts with one of the mixer's next few blocks.
    constexpr std::size_t block = 512;
    constexpr std::size_t most_late = 8 * block;
    double best = 0;
    for (const std::filesystem::path& file : sound.variants) {
        const Wave wanted = opening_of(file, listened);
        for (std::size_t start = moment / block * block; start < moment + most_late; start += block) {
            double found = 0;
            double whole = 0;
            for (std::size_t at = 1; at < wanted.size(); ++at) {
                const double slope = wanted[at] - wanted[at - 1];
                found += slope * (tape[start + at] - tape[start + at - 1]);
                whole += slope * slope;
            }
            best = std::max(best, found / whole / Mixer::volume);
        }
    }
    return best;
}

class BossFight : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Mix, BossFight,
                         testing::Values("vat", "rat_king", "chandelier", "moth_queen", "archivist",
                                         "bookworm", "foreman", "drowned_choir", "sluice_keeper",
                                         "lantern_eel", "old_tenor", "grand_snuffer", "cinder_king",
                                         "last_draught"),
                         [](const auto& boss) { return boss.param; });

/// The hero stands, fires and takes every blow, through the boss's first phase, its last, and its death.
TEST_P(BossFight, NeitherClipsNorDropsAWarning) {
    constexpr Ticks phase = 10 * ticks_per_second;
    Studio studio;
    const Catalog& catalog = studio.catalog;
    const EnemyId kind = catalog.enemies.id(GetParam());
    World world = start_run(catalog, {.rehearsal = {.boss = kind}, .terms = {.invulnerable = true}}).world;
    Scene scene(world, catalog);
    Tape tape;
    tape.speaker->play_boss(catalog.enemies[kind].rank);

    std::vector<std::pair<std::size_t, SoundId>> warnings;
    for (Ticks tick = 0; tick < (2 * phase) + (4 * ticks_per_second); ++tick) {
        Input input;
        for (Enemy& boss : world.enemies) {
            if (boss.kind != kind) continue;
            boss.health = tick > 2 * phase ? 1 : boss.full_health / (tick > phase ? 8 : 1);
            input = firing(boss.position - world.hero.position);
        }
        step(world, catalog, input);
        scene.follow(world, studio.painter, &*tape.speaker);
        for (const Event& event : world.events) {
            const auto* show = std::get_if<Show>(&event.what);
            if (!show || !show->sound || !catalog.sounds.name(*show->sound).ends_with("_warn")) continue;
            // A warning that is given again at once takes over from itself.
            std::erase_if(warnings, [&](const auto& last) {
                return last.second == *show->sound && last.first + (2 * listened) > tape.mono.size();
            });
            warnings.emplace_back(tape.mono.size(), *show->sound);
        }
        tape.roll(1);
    }
    tape.roll(ticks_per_second);

    RecordProperty("peak", tape.peak);
    EXPECT_LT(tape.peak, INT16_MAX);
    EXPECT_GE(warnings.size(), 3);
    for (const auto& [moment, sound] : warnings) {
        EXPECT_GT(share_heard(tape.mono, moment, catalog.sounds[sound]), 0.5)
            << catalog.sounds.name(sound) << " at tick " << moment / a_tick;
    }
    const Sound& never_played = catalog.sounds[catalog.sounds.id("fuse_warn")];
    EXPECT_LT(share_heard(tape.mono, warnings.at(0).first, never_played), 0.5);
    RecordProperty("peak", tape.peak);
    RecordProperty("warnings", static_cast<int>(warnings.size()));
}

TEST(Mix, AWarningTakesAChannelWhenAllAreBusy) {
    const Catalog& catalog = game_catalog();
    Tape tape;
    tape.roll(10);
    for (const SoundId id : catalog.sounds.ids()) {
        if (!catalog.sounds[id].urgent) tape.speaker->play(id);
    }
    const std::size_t moment = tape.mono.size();
    const SoundId warning = catalog.sounds.id("fuse_warn");
    tape.speaker->play(warning);
    tape.roll(ticks_per_second);
    EXPECT_GT(share_heard(tape.mono, moment, catalog.sounds[warning]), 0.5);
}

TEST(Mix, BarsLiftWithASoundAtTheEndOfAFight) {
    Studio studio;
    World world = world_on(FloorPlan::hall(), {});
    Tape tape;
    world.announce(Cue::RoomCleared, world.hero.position);
    Scene(world, studio.catalog).follow(world, studio.painter, &*tape.speaker);
    tape.roll(ticks_per_second);
    EXPECT_GT(share_heard(tape.mono, 0, studio.catalog.sounds[studio.catalog.sounds.id("bars_open")]), 0.5);
}

TEST(Mix, OneTrackFadesOutBeforeTheNextFadesIn) {
    Tape tape;
    const auto level = [&](Ticks ticks) {
        tape.mono.clear();
        tape.roll(ticks);
        const double energy = std::inner_product(tape.mono.begin(), tape.mono.end(), tape.mono.begin(), 0.0);
        return std::sqrt(energy / static_cast<double>(tape.mono.size()));
    };
    tape.speaker->play_boss(Rank::Boss);
    tape.roll(ticks_per_second);
    const double full = level(ticks_per_second);
    tape.speaker->play_boss(Rank::Guardian);
    tape.roll(6);
    EXPECT_GT(level(6), full / 4) << "the old track was cut off";
    double quietest = full;
    for (Ticks tick = 0; tick < 30; ++tick) quietest = std::min(quietest, level(1));
    EXPECT_LT(quietest, full / 8);
    EXPECT_GT(level(ticks_per_second), full / 2);
}

} // namespace
} // namespace td
