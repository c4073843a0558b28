#include "sim/harm.hpp"
#include "store/saves.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace td {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Saves, AnEmptyFolderIsNoTroubleAndStaysEmpty) {
    EXPECT_THAT(restart().take_news(), IsEmpty());
    EXPECT_FALSE(store->saved_run());
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Saves, ACutFileIsSetAsideAndRestoredFromItsCopy) {
    restart().save(run_with(1));
    store->save(run_with(2));
    const std::string cut = text_of("run.json").substr(0, 900);
    folder.write("run.json", cut);

    EXPECT_EQ(saved_coins(), 1);
    EXPECT_THAT(store->take_news(), ElementsAre(HasSubstr("run.damaged-1.json"), HasSubstr("restored")));
    EXPECT_EQ(text_of("run.json"), text_of("run.copy.json"));
    store->save(run_with(3));
    EXPECT_EQ(saved_coins(), 3);
    EXPECT_EQ(text_of("run.damaged-1.json"), cut);
}

TEST_F(Saves, FilesOfANewerReleaseAreNeitherWrittenNorRemoved) {
    const std::string newer = R"({"format": 2, "all": "different"})";
    const std::array names{"run.json", "profile.json", "settings.json"};
    for (const char* name : names) folder.write(name, newer);
    EXPECT_THAT(restart().take_news(),
                testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr("newer release"))));
    EXPECT_TRUE(store->fails_to_save());

    store->save(run_with(1));
    store->end(run_with(1));
    store->save_settings();
    for (const char* name : names) EXPECT_EQ(text_of(name), newer);
}

TEST_F(Saves, WhatCannotBeOpenedIsLeftAlone) {
    folder.write("run.json/inside", "kept");
    EXPECT_THAT(restart().take_news(), ElementsAre(HasSubstr("cannot be read")));
    store->save(run_with(1));
    EXPECT_EQ(text_of("run.json/inside"), "kept");
}

TEST_F(Saves, AFolderThatCannotBeMadeIsToldAndTheRunLivesInMemory) {
    Store homeless(catalog);
    homeless.open(folder.write("a file", "") / "data");
    homeless.save(run_with(1));
    EXPECT_THAT(homeless.take_news(), ElementsAre(HasSubstr("Nothing will be saved")));
    EXPECT_TRUE(homeless.saved_run());
}

/// While it lasts, this process can write no file past a kilobyte.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tight{1024, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit before_{};
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

TEST_F(Saves, AFailedWriteIsToldOnceAndTheOldSaveStays) {
    restart().save(run_with(1));
    const std::string before = text_of("run.json");
    {
        const FullDisk full;
        store->save(run_with(2));
        store->save(run_with(3));
    }
    EXPECT_THAT(store->take_news(), ElementsAre(HasSubstr("run.json was not saved")));
    EXPECT_TRUE(store->fails_to_save());
    EXPECT_EQ(text_of("run.json"), before);
    EXPECT_FALSE(exists(file("run.new.json")));
    store->save(run_with(4));
    EXPECT_EQ(saved_coins(), 4);
}

TEST_F(Saves, ASaveThatIsNotWaitedForKeepsItsTurnAndTellsOfTrouble) {
    restart().begin_saving(run_with(1));
    store->begin_saving(run_with(2));
    EXPECT_EQ(saved_coins(), 2);
    {
        const FullDisk full;
        store->begin_saving(run_with(3));
        EXPECT_TRUE(store->fails_to_save());
    }
    EXPECT_THAT(store->take_news(), ElementsAre(HasSubstr("run.json was not saved")));
    store->begin_saving(run_with(4));
    store->end(run_with(4));
    EXPECT_FALSE(restart().saved_run());
    EXPECT_FALSE(exists(file("run.json")));
}

TEST_F(Saves, TheCountTowardARulesEveryIsKept) {
    td::Run run = run_with(1);
    run.world.hero.kit.occasions[Trigger::Chest] = 5;
    restart().save(run);
    EXPECT_EQ(restart().saved_run().value().world.hero.kit.occasions, run.world.hero.kit.occasions);
}

TEST_F(Saves, AFolderThatCannotBeWrittenIsToldAndTheOldSaveStays) {
    using std::filesystem::perms;
    restart().save(run_with(1));
    permissions(folder.path(), perms::owner_write, std::filesystem::perm_options::remove);
    // Root may write anywhere.
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    ASSERT_EQ(seteuid(user == 0 ? nobody : user), 0);
    store->save(run_with(2));
    ASSERT_EQ(seteuid(user), 0);
    permissions(folder.path(), perms::owner_write, std::filesystem::perm_options::add);

    EXPECT_THAT(store->take_news(), Contains(HasSubstr("run.json was not saved")));
    EXPECT_EQ(store->saved_run()->world.hero.kit.coins, 2);
    EXPECT_EQ(saved_coins(), 1);
}

/// With one more kill each time, which it reports once the save is finished.
[[noreturn]] void save_for_ever(Store& store, int report) {
    for (td::Run run = *store.saved_run();;) {
        const int kills = store.profile().feats["kills"] = ++run.world.tally.kills;
        store.save(run);
        if (write(report, &kills, sizeof kills) < 0) _exit(1);
    }
}

/// Kills a process that is saving, soon after its first save. Returns the count in the last that it finished.
int kill_while_saving(Store& store, std::chrono::microseconds after) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    const pid_t saver = fork();
    if (saver < 0) throw std::runtime_error("no process could be started");
    if (saver == 0) save_for_ever(store, ends[1]);
    close(ends[1]);
    int finished = 0;
    const auto hear = [&] { return read(ends[0], &finished, sizeof finished) > 0; };
    EXPECT_TRUE(hear());
    std::this_thread::sleep_for(after);
    kill(saver, SIGKILL);
    waitpid(saver, nullptr, 0);
    while (hear()) {
    }
    close(ends[0]);
    return finished;
}

TEST_F(Saves, AProcessKilledWhileSavingLeavesTheLastSaveOrTheNext) {
    restart().save(run_with(1));
    Rng rng(Seed{1});
    int unfinished = 0;
    for (int round = 0; round < trial_size(40, 1000); ++round) {
        const int finished = kill_while_saving(*store, std::chrono::microseconds(rng.below(20'000)));
        unfinished += exists(file("run.new.json")) || exists(file("profile.new.json")) ? 1 : 0;
        ASSERT_THAT(restart().take_news(), testing::Each(HasSubstr("restored")));
        ASSERT_THAT(store->saved_run().value().world.tally.kills - finished, testing::AnyOf(0, 1));
        ASSERT_THAT(store->profile().count("kills") - finished, testing::AnyOf(0, 1));
    }
    RecordProperty("killed_within_a_write", unfinished);
}

TEST_F(Saves, AStopBetweenTheTwoRenamesLosesNothing) {
    restart().save(run_with(1));
    folder.write("run.new.json", "never read");
    std::filesystem::rename(file("run.json"), file("run.copy.json"));
    EXPECT_EQ(saved_coins(), 1);
}

TEST_F(Saves, SettingsOutlastAStoppedWriteAndYetRemovingThemGivesTheDefaults) {
    restart().settings().music = 10;
    store->save_settings();
    store->save_settings();
    std::filesystem::rename(file("settings.json"), file("settings.new.json"));
    EXPECT_EQ(restart().settings().music, 10);
    std::filesystem::remove(file("settings.json"));
    EXPECT_TRUE(restart().settings() == UserSettings{});
}

TEST_F(Saves, ASecondCopyOfTheGameWritesNothing) {
    restart().save(run_with(1));
    Store second(catalog);
    second.open(folder.path());
    EXPECT_THAT(second.take_news(), Contains(HasSubstr("Another copy")));
    second.save(run_with(2));
    second.end(run_with(2));
    second.save_settings();
    EXPECT_FALSE(exists(file("settings.json")));
    EXPECT_EQ(saved_coins(), 1);
}

TEST_F(Saves, NoCopyBringsBackADeadRun) {
    td::Run run = run_with(1);
    restart().save(run);
    store->save(run);
    const std::string alive = text_of("run.json");
    run.world.hero.take_stance(Stance::Dead);
    store->end(run);
    EXPECT_FALSE(exists(file("run.json")) || exists(file("run.copy.json")));

    // As if the game had been stopped between recording the death and removing the run.
    for (const char* name : {"run.json", "run.copy.json"}) {
        folder.write(name, alive);
        EXPECT_FALSE(restart().saved_run());
        EXPECT_FALSE(exists(file(name)));
    }
    EXPECT_EQ(store->profile().history.size(), 1);
}

TEST_F(Saves, QuittingABossFightAfterAWoundForfeitsTheHeartForWinningUnhurt) {
    for (const bool hurt : {false, true}) {
        const Rehearsal arena{.boss = catalog.enemies.id("vat")};
        td::Run run = start_run(catalog, {.rehearsal = arena, .id = hurt ? "hurt" : "unhurt"});
        const Journal journal(restart(), run);
        step(run, catalog, {});
        if (hurt) lose_health({run.world, catalog}, run.world.hero, std::nullopt);
        journal.save(run);

        run = restart().saved_run().value();
        step(run, catalog, {});
        run.world.enemies.at(0).health = 0;
        for (Ticks tick = 0; tick < 10; ++tick) step(run, catalog, {});
        ASSERT_EQ(run.world.tally.fights_won, 1);
        EXPECT_EQ(run.world.hero.kit.extra_hearts, hurt ? 0 : 1);
    }
}

TEST_F(Saves, ARunThatIsReplacedGoesIntoTheHistoryWithItsCopy) {
    restart().save(run_with(1));
    store->save(run_with(2, "second"));
    EXPECT_FALSE(exists(file("run.copy.json")));
    EXPECT_EQ(saved_coins(), 2);
    ASSERT_EQ(store->profile().history.size(), 1);
    EXPECT_EQ(store->profile().history[0].fate, Fate::Abandoned);
}

} // namespace
} // namespace td
