#include "store/run_format.hpp"
#include "support/player.hpp"
#include "support/reading.hpp"
#include "support/scratch.hpp"
#include "support/variable.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

/// A safe room, and east of it a fight with a pit along its south wall.
FloorPlan two_rooms() {
    return FloorPlan(R"(
        #######__###############
        #.....####.............#
        #..@..D..D.............#
        #.....D..D.............#
        #.....####.............#
        #######__#~~~~~~~~~~~~~#
        _________#~~~~~~~~~~~~~#
        _________###############)",
                     {{0, 0, 7, 6}, {9, 0, 15, 8}})
        .enemy("driplet", {21, 2});
}

/// One data folder, and a player who starts the game on it again and again.
class Keeping : public testing::Test {
protected:
    void launch() { player.emplace().game.keep_files_in(folder.path()); }
    void close_window() { player->game.handle(device::Quit{}); }
    Store& store() { return player->game.shell().store; }
    std::string saved_text() const { return read_whole(folder.path() / "run.json"); }

    void continue_in_two_rooms() {
        const Catalog& catalog = game_catalog();
        const td::Run run{{.id = "two rooms"},
                          make_world(catalog, two_rooms().floor(), starting_kit(catalog, HeroId{}))};
        folder.write("run.json", run_text(run, catalog));
        relaunch_and_continue();
    }
    void relaunch_and_continue() {
        launch();
        player->tap(Button::Enter);
    }

    Scratch folder;
    std::optional<Player> player;
};

TEST_F(Keeping, ARunIsSavedAtItsStartAndEnterContinuesIt) {
    relaunch_and_continue();
    const Floor floor = player->world().floor;
    EXPECT_TRUE(exists(folder.path() / "run.json"));
    player->tap(Button::Q);
    player->wait(5);
    close_window();

    relaunch_and_continue();
    EXPECT_TRUE(player->world().floor == floor);
    EXPECT_EQ(player->world().hero.kit.flares, 1);
}

TEST_F(Keeping, AChoiceMadeOutsideARunIsSavedOnLeaving) {
    launch();
    close_window();
    EXPECT_FALSE(exists(folder.path() / "profile.json"));
    launch();
    store().profile().hard = true;
    close_window();
    launch();
    EXPECT_TRUE(store().profile().hard);
}

TEST_F(Keeping, StartingInAWindowLeavesTheStoredSettingAlone) {
    launch();
    player->tap(Button::F11);
    launch();
    player->game.begin_in_full_screen(false);
    player->wait(2);
    store().save_settings();
    EXPECT_FALSE(player->game.display().full_screen);
    launch();
    EXPECT_TRUE(player->game.display().full_screen);
}

TEST_F(Keeping, TheOptionsShowAndFlipTheScreenModeGivenAtLaunch) {
    for (const bool full : {true, false}) {
        launch();
        store().settings().full_screen = !full;
        player->game.begin_in_full_screen(full);
        player->game.open(options_screen(player->game.shell()));
        player->tap_all({Button::Down, Button::Enter, Button::Up});
        EXPECT_EQ(store().settings().full_screen, !full);
        EXPECT_THAT(words_on_screen(player->game),
                    testing::HasSubstr(full ? "Full screen On" : "Full screen Off"));
        player->tap(Button::Enter);
        EXPECT_EQ(player->game.display().full_screen, !full);
    }
}

TEST_F(Keeping, ScoutingInAPracticeCopyMarksTheRealRun) {
    continue_in_two_rooms();
    player->tap_all({Button::F6, Button::F7});
    player->walk_to({1, 2});
    EXPECT_FALSE(store().saved_run()->assisted);
    player->walk_to({12, 2});
    EXPECT_TRUE(store().saved_run()->assisted);
}

TEST_F(Keeping, AClearedRoomAndANewFloorOutlastACrash) {
    continue_in_two_rooms();
    player->walk_to({12, 2});
    for (int burst = 0; burst < 100 && player->world().fight; ++burst) player->hold(Button::Right, 10);
    player->wait(10);
    relaunch_and_continue();
    EXPECT_EQ(player->world().tally.fights_won, 1);
    EXPECT_TRUE(player->world().cleared[RoomId{1}]);

    td::Run run = player->game.session()->run();
    Journal journal(store(), run);
    descend(run, game_catalog());
    step(run, game_catalog(), {});
    journal.follow(run);
    relaunch_and_continue();
    EXPECT_EQ(player->world().floor.number, 2);
}

TEST_F(Keeping, QuittingInAFightReturnsToBeforeItsDoorWithTheWounds) {
    continue_in_two_rooms();
    player->walk_to({12, 2});
    player->tap(Button::Q);
    player->hold(Button::S, 100);
    ASSERT_TRUE(player->world().fight);
    const int health = player->world().hero.kit.health;
    ASSERT_LT(health, 6);
    close_window();

    relaunch_and_continue();
    player->wait(30);
    EXPECT_FALSE(player->world().fight || player->world().cleared[RoomId{1}]);
    EXPECT_EQ(player->tile(), (Point{8, 2}));
    EXPECT_EQ(player->world().hero.kit.health, health);
    EXPECT_EQ(player->world().hero.kit.flares, 0);
}

TEST_F(Keeping, DeathIsRecordedOnItsOwnTickAndTheRunIsGone) {
    continue_in_two_rooms();
    player->walk_to({12, 2});
    for (Ticks tick = 0; tick < 2000 && player->world().hero.stance != Stance::Dead; ++tick)
        player->tap(Button::S);
    EXPECT_FALSE(exists(folder.path() / "run.json"));
    close_window();

    launch();
    EXPECT_FALSE(store().saved_run());
    ASSERT_EQ(store().profile().history.size(), 1);
    EXPECT_EQ(store().profile().history[0].fate, Fate::Fell);
}

TEST_F(Keeping, ANewRunAsksBeforeItReplacesTheSavedOne) {
    continue_in_two_rooms();
    launch();
    const std::string before = saved_text();
    player->tap_all({Button::Down, Button::Enter, Button::Enter});
    EXPECT_EQ(player->game.screen_name(), "replace");
    player->tap(Button::Enter);
    EXPECT_EQ(saved_text(), before);
    player->tap_all({Button::Enter, Button::Down, Button::Enter});
    EXPECT_EQ(player->game.screen_name(), "play");
    EXPECT_NE(saved_text(), before);
}

TEST_F(Keeping, DebugKeysSaveTheRealRunAndNothingAfterChangesIt) {
    relaunch_and_continue();
    player->tap(Button::Q);
    player->wait(5);
    player->tap(Button::F2);
    const std::string real = saved_text();
    player->tap_all({Button::Q, Button::F2, Button::F6, Button::F7});
    close_window();
    EXPECT_EQ(saved_text(), real);

    relaunch_and_continue();
    EXPECT_EQ(player->world().hero.kit.flares, 1);
    player->tap_all({Button::F4, Button::F4});
    relaunch_and_continue();
    EXPECT_EQ(player->world().floor.number, 1);
    EXPECT_TRUE(player->game.session()->is_assisted());
    EXPECT_EQ(store().profile().count("depth"), 1);
}

TEST_F(Keeping, NoMashingOfDebugKeysChangesTheRealRunsProgress) {
    constexpr std::array keys{Button::F2, Button::F3, Button::F4, Button::F4, Button::F6, Button::F7};
    relaunch_and_continue();
    player->wait(5);
    player->tap_all({Button::F3, Button::F6});
    const std::string real = saved_text();
    const auto feats = store().profile().feats;
    Rng rng(Seed{1});
    for (int press = 0; press < 60; ++press) {
        // Past the last floor, Enter leads through the ending and back to the real run.
        if (player->game.screen_name() != "play") player->tap_all({Button::Enter, Button::Enter, Button::F6});
        player->tap(rng.pick(keys));
        player->tap(Button::Q);
    }
    close_window();
    EXPECT_EQ(saved_text(), real);
    EXPECT_EQ(store().profile().feats, feats);
    EXPECT_TRUE(store().profile().history.empty());
}

TEST_F(Keeping, OptionsAndBindingsAreRememberedAtOnce) {
    launch();
    player->game.open(options_screen(player->game.shell(), OptionsTab::Controls));
    player->tap_all({Button::Enter, Button::G, Button::E, Button::Down, Button::Enter, Button::F11});
    launch();
    EXPECT_TRUE(player->game.display().full_screen);
    EXPECT_EQ(player->game.display().scaling, Scaling::Fill);
    EXPECT_EQ(player->game.shell().controls.label(Command::MoveUp), "G");
}

TEST_F(Keeping, AButtonThatTheFileNamesIsTakenFromItsDefaultOwner) {
    folder.write("settings.json", R"({"format": 1, "bindings": {"roll": ["Space", "space", "Pad LB"]}})");
    launch();
    const Bindings& bindings = player->game.shell().controls.bindings();
    EXPECT_THAT(bindings.buttons(Command::Roll),
                testing::ElementsAre(Button::Space, Button::PadLeftShoulder));
    EXPECT_THAT(bindings.buttons(Command::Flare), testing::ElementsAre(Button::Q, Button::PadLeftTrigger));
    EXPECT_EQ(notice_on_show(player->game), "");
}

TEST_F(Keeping, AButtonThatTheFileNamesTwiceDoesOneThingAndIsToldOf) {
    folder.write("settings.json", R"({"format": 1, "bindings": {"roll": ["G"], "flare": ["G"]}})");
    launch();
    const Bindings& bindings = player->game.shell().controls.bindings();
    EXPECT_TRUE(bindings.gives(Button::G, Command::Flare));
    EXPECT_THAT(bindings.buttons(Command::Roll), testing::ElementsAre(Button::Q));
    EXPECT_THAT(notice_on_show(player->game), testing::HasSubstr("'flare' takes G from 'roll'"));
}

TEST_F(Keeping, ABindingThatIsMistypedIsNamedAndKeepsItsDefault) {
    folder.write("settings.json", R"({"format": 1, "bindings": {"roll": ["Spcae"], "use": ["pad y", "g"]}})");
    launch();
    const Shell& shell = player->game.shell();
    EXPECT_THAT(notice_on_show(player->game), testing::HasSubstr("'Spcae'"));
    EXPECT_EQ(shell.controls.label(Command::Roll), "Space");
    EXPECT_THAT(shell.controls.bindings().buttons(Command::Use),
                testing::ElementsAre(Button::G, Button::PadY));
}

TEST_F(Keeping, HalfWoundsAddUpAcrossAQuitAndTheHistoryMarksTheRun) {
    folder.write("settings.json", R"({"format": 1, "damage": 50})");
    continue_in_two_rooms();
    for (const int health : {6, 5}) {
        const int wounds = player->world().tally.wounds;
        player->walk_to({12, 2});
        for (Ticks tick = 0; tick < 300 && player->world().tally.wounds == wounds; ++tick)
            player->tap(Button::S);
        EXPECT_EQ(player->world().hero.kit.health, health);
        close_window();
        relaunch_and_continue();
    }
    store().end(player->game.session()->run());
    EXPECT_TRUE(store().profile().history.at(0).assisted);
}

TEST_F(Keeping, TheDataFolderIsUnderAHomeWithSpacesAndNonLatinLetters) {
    const std::filesystem::path home = folder.path() / "Мой дом 家";
    const Variable moved("HOME", home.c_str());
    const Variable empty("XDG_DATA_HOME", "");
    player.emplace().game.keep_files_in(std::nullopt);
    player->tap(Button::Enter);
    EXPECT_TRUE(exists(home / ".local/share/tallowdeep/run.json"));
}

TEST_F(Keeping, APracticeRunStoresNothing) {
    launch();
    player->game.open(practice_screen(player->game.shell(), start_run(game_catalog(), {Seed{1}})));
    player->tap_all({Button::Q, Button::F3, Button::F4});
    close_window();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    EXPECT_TRUE(store().profile().lessons.empty());
}

TEST_F(Keeping, ThePlayerIsToldOfADamagedFileAndCanPlay) {
    folder.write("profile.json", "{");
    relaunch_and_continue();
    EXPECT_EQ(player->game.screen_name(), "play");
    EXPECT_THAT(notice_on_show(player->game), testing::HasSubstr("profile.json is damaged"));
}

} // namespace
} // namespace td
