#include "dungeon/generate.hpp"
#include "screens/metronome.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::HasSubstr;

TEST(States, EnterAtTheTitleStartsARunWhoseSeedIsInTheWindowTitle) {
    Player player;
    EXPECT_EQ(player.game.screen_name(), "title");
    EXPECT_EQ(player.game.window_title(), "Tallowdeep");
    player.tap(Button::Enter);
    EXPECT_EQ(player.game.screen_name(), "play");
    const Seed seed = player.world().floor.seed;
    EXPECT_EQ(player.game.window_title(), "Tallowdeep - floor 1 - seed " + std::to_string(number_of(seed)));
    EXPECT_TRUE(player.world().floor == *generate_floor(game_catalog(), {seed}));
}

TEST(States, AnOverlayStopsThePlayBeneathItAndIsDrawnOverIt) {
    for (const auto& [key, name] : {std::pair(Button::Escape, "pause"),
                                    {Button::Tab, "map"},
                                    {Button::I, "inventory"},
                                    {Button::F1, "help"}}) {
        Player player(FloorPlan::hall());
        player.wait(30);
        const Image playing = player.look();
        player.tap(key);
        player.hold(Button::D, 20);
        EXPECT_EQ(player.game.screen_name(), name);
        EXPECT_EQ(player.world().tick, 30);
        EXPECT_FALSE(player.look() == playing);
        player.tap(key);
        EXPECT_EQ(player.game.screen_name(), "play");
        EXPECT_TRUE(player.look() == playing);
    }
}

TEST(States, LosingFocusPausesAndLetsGoOfHeldKeys) {
    Player player(FloorPlan::hall());
    player.game.handle(device::Pressed{Button::D});
    player.game.handle(device::FocusLost{});
    player.wait(1);
    EXPECT_EQ(player.game.screen_name(), "pause");
    EXPECT_FALSE(player.game.holds_pointer());
    player.tap(Button::Enter);
    player.wait(30);
    EXPECT_EQ(player.tile(), (Point{5, 5}));
}

TEST(States, OneKeyStartsAgainAfterDeath) {
    Player player(FloorPlan::hall().ground({6, 1, 3, 9}, Terrain::Pit));
    player.hold(Button::D, 500);
    EXPECT_EQ(player.game.screen_name(), "death");
    player.tap(Button::Enter);
    EXPECT_EQ(player.game.screen_name(), "play");
    EXPECT_EQ(player.world().hero.kit.health, 6);
}

TEST(States, AnExitLeadsToTheNextFloorAndTheLastToVictory) {
    const FloorPlan stairs("#####\n#@X.#\n#####");
    const auto take_exit = [](Player& player) {
        player.tap(Button::E);
        player.wait(90);
    };
    {
        Player player(stairs);
        take_exit(player);
        EXPECT_THAT(player.game.window_title(), HasSubstr("floor 2"));
        EXPECT_EQ(player.world().hero.kit.flares, 2);
    }
    Player player(stairs, 6);
    take_exit(player);
    EXPECT_EQ(player.game.screen_name(), "ending");
    player.wait(22 * ticks_per_second);
    EXPECT_EQ(player.game.screen_name(), "victory");
    player.tap(Button::Down);
    player.tap(Button::Enter);
    EXPECT_EQ(player.game.screen_name(), "title");
}

TEST(States, AClickChoosesFromAMenuAndDoesNotFire) {
    Player player;
    player.game.handle(device::PointerMoved{{192, 134}});
    player.hold(Button::MouseLeft, 20);
    EXPECT_EQ(player.game.screen_name(), "play");
    EXPECT_EQ(player.world().hero.shots_fired, 0);
}

TEST(States, ClosingTheWindowEndsTheGameFromAnywhere) {
    Player player(FloorPlan::hall());
    player.tap(Button::Escape);
    player.game.handle(device::Quit{});
    EXPECT_TRUE(player.game.is_over());
}

TEST(Aim, AShotPassesUnderTheCrosshair) {
    Player player(FloorPlan::hall().prop("pot", {15, 2}));
    player.game.handle(
        device::PointerMoved{player.on_screen(centre_of(Point{15, 2})) - Point{0, shot_height}});
    player.tap(Button::MouseLeft);
    player.wait(40);
    EXPECT_TRUE(player.world().props[PropIndex{0}].gone);
}

TEST(Aim, TheArrowKeysAloneFire) {
    Player player(FloorPlan::hall().prop("pot", {5, 2}));
    player.tap(Button::Up);
    player.wait(20);
    EXPECT_TRUE(player.world().props[PropIndex{0}].gone);
}

TEST(Shortcut, StaysShutFromOutsideAndOpensBothWaysAfterItsSwitch) {
    Player player(shortcut_plan());
    player.walk_to({13, 2});
    player.tap(Button::E);
    player.tap(Button::Q);
    player.hold(Button::D, 30);
    EXPECT_EQ(player.tile().x, 10);
    EXPECT_TRUE(player.world().seen[AreaId{1}]);

    for (const Point tile : {Point{4, 7}, {15, 4}, {14, 2}, {5, 2}}) player.walk_to(tile);
    EXPECT_EQ(player.tile(), (Point{5, 2}));
    player.walk_to({16, 2});
    EXPECT_EQ(player.tile(), (Point{16, 2}));
}

TEST(Map, TakesTheHeroToTheChosenTeleporter) {
    Player player(shortcut_plan());
    for (const Point tile : {Point{4, 7}, {15, 4}}) player.walk_to(tile);
    for (const Button key : {Button::Tab, Button::Left, Button::Enter}) player.tap(key);
    player.wait(30);
    EXPECT_EQ(player.tile(), (Point{2, 2}));
}

TEST(DebugKeys, F2GivesAnotherProvenFloorAndKeepsTheGearAndTheRealRun) {
    Player player;
    player.tap(Button::Enter);
    player.tap(Button::Q);
    const World real = player.world();
    player.tap(Button::F2);
    const Floor& floor = player.world().floor;
    EXPECT_FALSE(floor.tiles == real.floor.tiles);
    EXPECT_TRUE(floor == *generate_floor(game_catalog(), {floor.seed}));
    Kit carried = real.hero.kit;
    ++carried.occasions[Trigger::Floor];
    EXPECT_TRUE(player.world().hero.kit == carried);
    EXPECT_EQ(player.game.session()->kind(), Session::Kind::Practice);

    for (const Button key : {Button::F2, Button::F4, Button::Escape, Button::Down, Button::Enter})
        player.tap(key);
    EXPECT_EQ(player.game.session()->kind(), Session::Kind::Real);
    EXPECT_TRUE(player.world().floor == real.floor);
    EXPECT_EQ(player.world().tick, real.tick);
}

TEST(DebugKeys, F3ShowsMoreAndMarksTheRunAssisted) {
    Player player;
    player.tap(Button::Enter);
    EXPECT_FALSE(player.game.session()->is_assisted());
    EXPECT_FALSE(shows(player, "enemies"));
    player.tap(Button::F3);
    EXPECT_TRUE(shows(player, "enemies"));
    EXPECT_TRUE(player.game.session()->is_assisted());
    EXPECT_EQ(player.game.session()->kind(), Session::Kind::Real);
}

TEST(Title, TheBotPlaysBehindItAfterAWhileAndStoresNothing) {
    Player player;
    const auto share_changed = [before = player.look()](const Image& now) {
        int changed = 0;
        for (const Point pixel : now.bounds()) changed += now[pixel] == before[pixel] ? 0 : 1;
        return 100 * changed / (screen_size.x * screen_size.y);
    };
    player.wait(2 * ticks_per_second);
    EXPECT_LT(share_changed(player.look()), 30);
    player.wait(10 * ticks_per_second);
    EXPECT_GT(share_changed(player.look()), 60);
    EXPECT_EQ(player.game.screen_name(), "title");
    EXPECT_FALSE(player.game.shell().store.saved_run());
}

TEST(DebugKeys, APressWhileTimeStandsStillCountsAtTheNextStep) {
    Player player(FloorPlan::hall());
    player.tap_all({Button::F6, Button::Space});
    player.wait(30);
    player.tap(Button::F6);
    EXPECT_EQ(player.world().hero.stance, Stance::Rolling);
}

TEST(DebugKeys, F6StepsOneTickAndF7LetsTimeRun) {
    Player player(FloorPlan::hall());
    player.tap(Button::F6);
    player.wait(10);
    player.tap(Button::F6);
    player.wait(10);
    EXPECT_EQ(player.world().tick, 2);
    player.tap(Button::F7);
    player.wait(9);
    EXPECT_EQ(player.world().tick, 12);
}

TEST(Metronome, GivesSixtyTicksASecondAtAnyFrameRate) {
    for (const int rate : {30, 60, 75, 144, 240}) {
        Metronome metronome;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate; ++frame)
            ticks += metronome.advance(std::chrono::nanoseconds(1'000'000'000 / rate + 1));
        EXPECT_EQ(ticks, 600) << rate;
    }
}

TEST(Metronome, DoesNotRaceToCatchUpAfterAStall) {
    Metronome metronome;
    EXPECT_EQ(metronome.advance(std::chrono::hours(8)), 5);
    EXPECT_EQ(metronome.advance(std::chrono::milliseconds(5)), 0);
    EXPECT_EQ((metronome.fraction() * 10).round(), 3);
}

} // namespace
} // namespace td
