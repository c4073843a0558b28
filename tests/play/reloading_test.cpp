#include "core/os.hpp"
#include "screens/game.hpp"
#include "screens/reloading.hpp"
#include "screens/screens.hpp"
#include "support/content.hpp"
#include "support/reading.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

class WithAMod : public testing::Test {
protected:
    WithAMod() { give_the_sling_a_cooldown_of("9"); }

    void give_the_sling_a_cooldown_of(const std::string& ticks, const std::string& before = "") const {
        folder.write("mine/weapons/w.toml",
                     before +
                         "[sling]\nname = 'Sling'\ntext = 'x'\nsprite = 'skep'\nprice = 5\n"
                         "attack = 'skep_bee'\ncooldown = " +
                         ticks);
    }

    void launch(bool with_the_mod = true) {
        game.reset();
        const std::array mods{folder.path() / "mine"};
        first_catalog = load_catalog("assets", std::span(mods).first(with_the_mod ? 1 : 0));
        game.emplace(first_catalog, Mixer::Output::Nowhere, Seed{1});
        game->keep_files_in(folder.path() / "data");
    }

    void start_a_real_run_with_the_sling() {
        begin_run(game->shell(), {.seed = Seed{7}, .gifts = {catalog().weapons.id("sling")}});
        game->shell().stack.apply_changes();
    }

    void press(Button button) {
        game->handle(device::Pressed{button});
        game->handle(device::Released{button});
        game->tick();
    }

    /// Both keys come up before the next tick, as they do in a slow frame.
    void reload_by_key() {
        game->handle(device::Pressed{Button::LeftShift});
        game->tick();
        game->handle(device::Pressed{Button::F2});
        game->handle(device::Released{Button::F2});
        game->handle(device::Released{Button::LeftShift});
        game->tick();
        game->draw();
    }

    const Catalog& catalog() { return game->shell().catalog; }
    const World& world() const { return game->session()->world(); }
    const Weapon& in_hand() { return catalog().weapons[world().hero.kit.weapon().kind]; }
    std::string saved() const { return read_whole(folder.path() / "data/run.json"); }

    Scratch folder;
    Catalog first_catalog;
    std::optional<Game> game;
};

TEST_F(WithAMod, ReloadingKeepsTheSeedAndTheGearAndLeadsBackToTheRealRun) {
    launch();
    start_a_real_run_with_the_sling();
    const Grid<Terrain> tiles = world().floor.tiles;
    // The sling's id moves up by one.
    give_the_sling_a_cooldown_of(
        "33",
        "[club]\nname = 'Club'\ntext = 'x'\nsprite = 'skep'\nprice = 5\nattack = 'skep_bee'\ncooldown = 1\n");
    reload_by_key();
    EXPECT_EQ(in_hand().cooldown, 33);
    EXPECT_EQ(world().floor.tiles, tiles);
    EXPECT_EQ(game->session()->kind(), Session::Kind::Practice);
    ASSERT_TRUE(game->session()->real_run_waits());
    EXPECT_EQ(catalog().weapons.name(game->session()->real_run().world.hero.kit.weapon().kind), "sling");

    press(Button::F3);
    EXPECT_THAT(saved(), testing::HasSubstr(R"("assisted":true)"));
}

TEST_F(WithAMod, StartingAgainAfterAReloadHandsOverTheSameGifts) {
    launch();
    game->open(
        practice_screen(game->shell(), start_run(catalog(), {.gifts = {catalog().weapons.id("sling")}})));
    give_the_sling_a_cooldown_of(
        "33",
        "[club]\nname = 'Club'\ntext = 'x'\nsprite = 'skep'\nprice = 5\nattack = 'skep_bee'\ncooldown = 1\n");
    reload_by_key();
    const td::Run again = start_run(catalog(), game->session()->run().setup);
    EXPECT_EQ(catalog().weapons.name(again.world.hero.kit.weapon().kind), "sling");
}

TEST_F(WithAMod, AReloadThatClosesEveryScreenLeadsToTheTitleInTheSameScreenMode) {
    launch();
    game->begin_in_full_screen(true);
    game->open(help_screen());
    reload_by_key();
    EXPECT_EQ(game->screen_name(), "title");
    EXPECT_TRUE(game->display().full_screen);
}

TEST_F(WithAMod, TheWorkshopPlaysAsTheHeroAndWithTheGiftsThatItWasOpenedWith) {
    launch();
    game->open(workshop_screen(game->shell(), {.hero = HeroId{1}, .gifts = {catalog().weapons.id("sling")}}));
    reload_by_key();
    press(Button::P);
    EXPECT_EQ(world().hero.kit.hero, HeroId{1});
    EXPECT_EQ(in_hand().label.name, "Sling");
}

TEST_F(WithAMod, AReloadThatWouldTakeGearFromTheSavedRunIsRefused) {
    launch();
    start_a_real_run_with_the_sling();
    folder.write("mine/weapons/w.toml", "");
    reload_by_key();
    EXPECT_EQ(game->screen_name(), reload_errors_name);
    EXPECT_THAT(read_whole(folder.path() / "data/run.json"), testing::HasSubstr("sling"));
}

TEST_F(WithAMod, AFloorThatCannotBeBuiltOnTheWayDownLeadsToTheTitleWithTheRunSaved) {
    launch();
    Flow flow = *catalog().flows.begin();
    td::Run run = start_run(catalog(), {.seed = Seed{7}});
    for (FlowRoom& room : flow.rooms) room.tags = {"no-such-tag"};
    run.setup.flow = flow;
    run.setup.floor = 2;
    run.world.hero.place(centre_of(*run.world.exit));
    game->open(play_screen(std::make_unique<Session>(run, game->shell().store)));
    for (int tries = 0; tries < 200 && game->screen_name() == "play"; ++tries) press(Button::E);
    EXPECT_EQ(game->screen_name(), "title");
    EXPECT_EQ(game->shell().store.saved_run().value().world.floor.number, 1);
}

TEST_F(WithAMod, AnErrorIsShownAndTheLastGoodContentStays) {
    launch();
    start_a_real_run_with_the_sling();
    give_the_sling_a_cooldown_of("'soon'");
    reload_by_key();
    reload_by_key();
    EXPECT_EQ(game->screen_name(), reload_errors_name);
    press(Button::Enter);
    EXPECT_EQ(game->screen_name(), "play");
    EXPECT_EQ(game->session()->kind(), Session::Kind::Real);
    EXPECT_EQ(in_hand().cooldown, 9);

    give_the_sling_a_cooldown_of("12");
    folder.write("mine/graphics/sprites/hero.png", "half written");
    reload_by_key();
    EXPECT_EQ(game->screen_name(), reload_errors_name);
    std::filesystem::remove_all(folder.path() / "mine/graphics");
    reload_by_key();
    EXPECT_EQ(game->screen_name(), "play");
    EXPECT_EQ(in_hand().cooldown, 12);
}

TEST_F(WithAMod, TheWorkshopReloadsItsFloorAndStaysBeneathARunFromIt) {
    launch();
    game->open(workshop_screen(game->shell(), {.seed = Seed{5}, .floor = 2}));
    folder.write("mine/floors/2.toml", "amend = true\nbosses = 'vat'");
    reload_by_key();
    EXPECT_EQ(game->screen_name(), workshop_name);
    press(Button::P);
    reload_by_key();
    EXPECT_EQ(game->window_title(), "Tallowdeep - floor 2 - seed 5");
    EXPECT_EQ(world().floor.boss, catalog().enemies.id("vat"));
    EXPECT_EQ(game->shell().stack.first().name(), workshop_name);
}

TEST_F(WithAMod, ASavedRunNamesItsMissingModAndIsKept) {
    launch();
    start_a_real_run_with_the_sling();
    const std::string before = saved();

    launch(false);
    press(Button::Enter);
    EXPECT_THAT(notice_on_show(*game), testing::HasSubstr("the mod 'mine'"));
    EXPECT_EQ(game->screen_name(), "missing mods");
    press(Button::Enter);
    EXPECT_EQ(game->screen_name(), "title");
    game->handle(device::Quit{});
    EXPECT_EQ(saved(), before);

    launch();
    press(Button::Enter);
    EXPECT_EQ(in_hand().label.name, "Sling");
}

TEST_F(WithAMod, ARunOnAFloorThatOnlyTheModHasIsNotTakenForDamaged) {
    std::string floor = read_whole("assets/floors/3.toml");
    folder.write("mine/floors/7.toml", floor.replace(floor.find("number = 3"), 10, "number = 7"));
    launch();
    td::Run run = start_run(catalog(), {.floor = 3});
    run.world.floor.number = 7;
    game->shell().store.save(run);
    const std::string before = saved();

    launch(false);
    press(Button::Enter);
    EXPECT_THAT(notice_on_show(*game), testing::HasSubstr("needs the mod 'mine'"));
    game->handle(device::Quit{});
    EXPECT_EQ(saved(), before);
}

} // namespace
} // namespace td
