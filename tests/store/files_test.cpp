#include "store/saves.hpp"

#include <sys/resource.h>
#include <sys/wait.h>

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
    for (const char* name : {"run.json", "profile.json"}) folder.write(name, newer);
    EXPECT_THAT(restart().take_news(), ElementsAre(HasSubstr("newer release"), HasSubstr("newer release")));
    EXPECT_TRUE(store->fails_to_save());

    store->save(run_with(1));
    store->end(run_with(1));
    for (const char* name : {"run.json", "profile.json"}) EXPECT_EQ(text_of(name), newer);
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
    store->save(run_with(4));
    EXPECT_EQ(saved_coins(), 4);
}

TEST_F(Saves, AProcessKilledWhileSavingLeavesAWholeFile) {
    const auto text_for = [](char letter) { return std::string(200'000, letter); };
    News news;
    KeptFile kept(file("run.json"), true);
    kept.write(text_for('a'), news);
    Rng rng(Seed{1});
    for (int round = 0; round < 40; ++round) {
        const pid_t writer = fork();
        ASSERT_GE(writer, 0);
        for (int turn = 0; writer == 0; turn = (turn + 1) % 26)
            kept.write(text_for(static_cast<char>('a' + turn)), news);
        std::this_thread::sleep_for(std::chrono::microseconds(rng.below(8000)));
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);

        std::string found = "?";
        kept.read([&](std::string_view text) { found = text; }, news);
        ASSERT_TRUE(found == text_for(found.at(0)));
    }
}

TEST_F(Saves, ASecondCopyOfTheGameWritesNothing) {
    restart().save(run_with(1));
    Store second(catalog);
    second.open(folder.path());
    EXPECT_THAT(second.take_news(), Contains(HasSubstr("Another copy")));
    second.save(run_with(2));
    second.end(run_with(2));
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
