#include "screens/card.hpp"
#include "screens/menu.hpp"
#include "screens/picker.hpp"
#include "screens/tutor.hpp"
#include "store/unlocks.hpp"
#include "support/player.hpp"
#include "support/reading.hpp"
#include "support/trial.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

TEST(Title, EachChoiceIsReachedByKeysAndByMouseAndLeadsBack) {
    const std::array<std::tuple<const char*, int, Point>, 6> choices{{
        {"heroes", 1, {140, 148}},
        {"daily", 2, {140, 161}},
        {"seed", 3, {140, 174}},
        {"codex", 5, {244, 148}},
        {"history", 6, {244, 161}},
        {"options", 7, {244, 174}},
    }};
    Player player;
    for (const auto& [name, downs, place] : choices) {
        player.game.open(title_screen(player.game.shell()));
        for (int press = 0; press < downs; ++press) player.tap(Button::Down);
        player.tap(Button::Enter);
        EXPECT_EQ(player.game.screen_name(), name);
        player.tap_all({Button::Escape, Button::Up});
        player.click(place);
        EXPECT_EQ(player.game.screen_name(), name);
    }
}

TEST(Heroes, OnlyAnUnlockedOneBeginsARunAndIsTheNextRunsToo) {
    Player player;
    Shell& shell = player.game.shell();
    player.tap_all({Button::Down, Button::Enter, Button::Right, Button::Enter});
    EXPECT_EQ(player.game.screen_name(), "heroes");
    shell.store.profile().unlocks.insert("stub");
    player.tap(Button::Enter);
    EXPECT_EQ(player.world().hero.kit.hero, game_catalog().heroes.id("stub"));

    shell.store.end(player.game.session()->run());
    player.game.open(title_screen(shell));
    player.tap(Button::Enter);
    EXPECT_EQ(player.world().hero.kit.hero, game_catalog().heroes.id("stub"));
}

TEST(Heroes, TheHardModeTakesAVictory) {
    for (const int wins : {0, 1}) {
        Player player;
        player.game.shell().store.profile().feats["wins"] = wins;
        player.tap_all({Button::Down, Button::Enter, Button::E, Button::Enter});
        EXPECT_EQ(player.world().terms.hard, wins > 0);
    }
}

TEST(SeedEntry, TakesTypingAndClicksAsTheCommandLineWould) {
    Player player;
    player.game.open(seed_screen());
    player.tap_all(
        {Button::Enter, Button::W, Button::A, Button::S, Button::Backspace, Button::X, Button::Space});
    player.click({34, 98});
    player.click({350, 170});
    ASSERT_EQ(player.game.screen_name(), "play");
    EXPECT_EQ(player.world().floor.seed, parse_seed("wax 1"));
    EXPECT_EQ(player.game.session()->run().setup.mode, RunMode::Seeded);
}

TEST(DailyRun, BeginsFromTheDaysSeed) {
    Player player;
    player.game.shell().today = std::chrono::March / 9 / 2027;
    player.tap_all({Button::Down, Button::Down, Button::Enter, Button::Enter});
    EXPECT_EQ(player.world().floor.seed, Seed{20270309});
}

TEST(Picker, ScrollsToEveryEntryByKeysAndByTheWheel) {
    for (const Button key : {Button::Down, Button::WheelDown}) {
        Player player;
        Shell& shell = player.game.shell();
        Picker picker({0, 0, 60, 40}, {20, 20}, 31);
        std::set<int> shown;
        for (int press = 0; press < 12; ++press) {
            picker.draw(shell, [&](int index, Rect /*slot*/) { shown.insert(index); });
            shell.controls.handle(device::Pressed{key});
            picker.update(shell);
            shell.controls.next_tick();
        }
        EXPECT_EQ(shown.size(), 31);
    }
}

TEST(Cards, EveryOneFitsItsBox) {
    Player player;
    const Catalog& catalog = game_catalog();
    Painter& painter = player.game.shell().painter;
    const auto expect_fit = [&](const Entry& entry) {
        EXPECT_LE(draw_card(painter, entry, 0), card_box.bottom()) << entry.name;
    };
    const auto expect_all_fit = [&](const auto& table, int lines_added) {
        for (const auto id : table.ids()) {
            Entry entry = entry_of(catalog, id);
            entry.facts.insert(entry.facts.end(), lines_added, "By the inventory or the codex");
            expect_fit(entry);
        }
    };
    expect_all_fit(catalog.heroes, 0);
    expect_all_fit(catalog.weapons, 0);
    expect_all_fit(catalog.items, 1);
    expect_all_fit(catalog.synergies, 0);
    expect_all_fit(catalog.enemies, 1);
    for (const UnlockId id : catalog.unlocks.ids()) expect_fit(entry_of(catalog, id, {}));
    expect_fit(entry_of(catalog, Record{.date = "2027-01-01",
                                        .seed = Seed{UINT64_MAX},
                                        .hero = "votive",
                                        .hard = true,
                                        .assisted = true,
                                        .fate = Fate::Trapped,
                                        .tally = {200'000, 999, 99, 99},
                                        .gear = std::vector<std::string>(40, "beeswax")}));
}

TEST(Tutor, APromptComesWhenNeededAndGoesForGoodWhenDone) {
    Trial trial(shortcut_plan());
    Player player;
    Painter& painter = player.game.shell().painter;
    Tutor tutor;
    Names learnt;
    const auto play = [&](Ticks ticks, const Input& input) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            trial.play(1, input);
            tutor.follow(trial.world, trial.catalog, {}, learnt);
        }
        return words_drawn(painter, [&] { tutor.draw(painter, {}); });
    };
    EXPECT_EQ(play(200, {}), "W A S D Move");
    play(20, {.move = west});
    EXPECT_THAT(play(60, {}), testing::HasSubstr("Fire"));
    EXPECT_EQ(play(200, firing(west)), "");
    trial.give_weapon("chime");
    EXPECT_EQ(play(1, {}), "C Change weapons");
    play(1, pressing(Action::NextWeapon));
    EXPECT_EQ(play(60, {}), "I See what your gear does");

    tutor = {};
    EXPECT_EQ(play(1, {}), "I See what your gear does");
}

TEST(Menu, ItsExtentFollowsItsLabels) {
    Player player;
    const Font& font = player.game.shell().painter.font;
    const std::string longest = "A label that is far longer than its place in the menu";
    const Rect extent = Menu::column({{"One"}, {longest}, {"Three"}}, {200, 50}).extent(font);
    EXPECT_EQ(extent, (Rect{200 - (font.width(longest) / 2), 50, font.width(longest), 3 * Menu::row_height}));
}

TEST(Hud, ACardWaitsOutAFightAndLeavesItsPlaceToTheTutor) {
    Player player;
    Painter& painter = player.game.shell().painter;
    Trial trial(FloorPlan::hall());
    World& world = trial.world;
    Hud hud(world);
    const auto words_after = [&](Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            hud.follow(world, trial.catalog);
            world.events.clear();
        }
        return words_drawn(painter, [&] { hud.draw(painter, world); });
    };
    world.fight = Fight{};
    world.announce(event::Joined{}, {});
    EXPECT_THAT(words_after(1), testing::Not(testing::HasSubstr("Synergy")));
    EXPECT_FALSE(hud.is_busy(world, trial.catalog));
    words_after(10 * ticks_per_second);
    world.fight.reset();
    EXPECT_THAT(words_after(3 * ticks_per_second), testing::HasSubstr("Synergy"));
    EXPECT_TRUE(hud.is_busy(world, trial.catalog));
    EXPECT_THAT(words_after(2 * ticks_per_second), testing::Not(testing::HasSubstr("Synergy")));
}

TEST(Rumble, IsAsStrongAsTheShakeOfThePicture) {
    Player player;
    const auto felt = [&](const Event::What& what) {
        Trial trial(FloorPlan::hall());
        trial.world.announce(what, {});
        Scene scene(trial.world, trial.catalog);
        scene.follow(trial.world, player.game.shell().painter, nullptr);
        Rumble rumble;
        rumble.follow(scene);
        return rumble.strength();
    };
    const auto& props = game_catalog().props;
    const auto pot =
        std::ranges::find_if(props, [](const PropKind& kind) { return kind.breaks.has_value(); });
    EXPECT_GT(felt(event::Broke{static_cast<PropId>(pot - props.begin())}), 0);
    EXPECT_LT(felt(event::Blasted{12}), felt(event::Blasted{48}));
    EXPECT_EQ(felt(Cue::Step), 0);
}

} // namespace
} // namespace td
