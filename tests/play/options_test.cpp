#include "support/pictures.hpp"
#include "view/figures.hpp"

#include <SDL_mixer.h>
#include <gmock/gmock.h>

namespace td {
namespace {

UserSettings& settings_of(Player& player) {
    return player.game.shell().store.settings();
}

void open_options(Player& player, OptionsTab tab) {
    Shell& shell = player.game.shell();
    shell.stack.push(options_screen(shell, tab));
    shell.stack.apply_changes();
}

/// Through the options screen, as a player would.
void rebind(Player& player, Command command, int slot, Button button) {
    open_options(player, OptionsTab::Controls);
    for (std::size_t row = 0; row < index_of(command); ++row) player.tap(Button::Down);
    for (int column = 0; column < slot; ++column) player.tap(Button::Right);
    player.tap_all({Button::Enter, button, Button::Escape});
}

TEST(Options, EachIsReachedByKeysAloneOrAPadAloneAndCanBeReset) {
    for (const auto& [left, down, confirm, next] :
         {std::array{Button::Left, Button::Down, Button::Enter, Button::E},
          {Button::PadLeft, Button::PadDown, Button::PadA, Button::PadRightShoulder}}) {
        Player player;
        open_options(player, OptionsTab::Picture);
        for (const int rows : {6, 3, 3, 3}) {
            for (int row = 0; row < rows; ++row) {
                const UserSettings before = settings_of(player);
                player.tap_all({left, down});
                EXPECT_FALSE(settings_of(player) == before) << row;
            }
            player.tap_all({confirm, next});
            EXPECT_TRUE(settings_of(player) == UserSettings{});
        }
    }
}

TEST(Options, TheThreeVolumesReachTheMixerAtOnce) {
    Player player;
    const int full = Mix_Volume(0, -1);
    open_options(player, OptionsTab::Sound);
    player.click({243, 58});
    EXPECT_EQ(settings_of(player).music, 50);
    EXPECT_NEAR(Mix_VolumeMusic(-1), full / 2.0, 1);
    EXPECT_EQ(Mix_Volume(0, -1), full);
    player.click({190, 41});
    EXPECT_EQ(Mix_Volume(0, -1) + Mix_VolumeMusic(-1), 0);
}

TEST(Options, WithNoShakeAFlareLeavesThePictureWhereItWas) {
    for (const Percent shake : {0, 100}) {
        Player player;
        settings_of(player).shake = shake;
        player.tap(Button::Enter);
        player.wait(60);
        const Point before = player.on_screen({});
        player.tap(Button::Q);
        EXPECT_EQ(player.on_screen({}) == before, shake == 0);
    }
}

TEST(Options, WithNoFlashAWoundDoesNotReddenTheEdges) {
    for (const Percent flash : {0, 100}) {
        Player player(FloorPlan::hall().ground({6, 1, 3, 9}, Terrain::Pit));
        settings_of(player) = {.shake = 0, .flash = flash};
        player.wait(60);
        const Colour edge = player.look()[{0, 100}];
        for (Ticks tick = 0; tick < 200 && player.world().tally.wounds == 0; ++tick) player.tap(Button::D);
        EXPECT_EQ(player.look()[(Point{0, 100})] == edge, flash == 0);
    }
}

TEST(Options, WithNoFlashAChargedWeaponDoesNotBlink) {
    const Catalog& catalog = game_catalog();
    const auto charging =
        std::ranges::find_if(catalog.weapons, [](const Weapon& one) { return one.charge.has_value(); });
    td::Run run = start_run(catalog, {.gifts = {static_cast<WeaponId>(charging - catalog.weapons.begin())}});
    Player player;
    Painter& painter = player.game.shell().painter;
    const Scene scene(run.world, catalog);
    const auto hero_at = [&](Ticks charge) {
        run.world.hero.charge = charging->charge->ticks + charge;
        painter.veil(255);
        DrawList list;
        add_hero(list, scene.frame(painter, run.world, 1));
        list.draw(painter);
        return painter.canvas.pixels();
    };
    for (const Percent flash : {0, 100}) {
        painter.comfort.flash = flash;
        EXPECT_EQ(hero_at(0) == hero_at(4), flash == 0);
    }
}

TEST(Options, HighContrastRingsHostileShotsInWhite) {
    Player player(FloorPlan::hall().enemy("moth", {16, 5}));
    for (Ticks tick = 0; tick < 900 && player.world().shots.empty(); ++tick) player.wait(1);
    player.wait(15);
    const auto white_pixels = [&](bool high_contrast) {
        settings_of(player).high_contrast = high_contrast;
        player.wait(1);
        return std::ranges::count(player.look().cells(), Canvas::untinted);
    };
    EXPECT_GT(white_pixels(true), white_pixels(false) + 12);
}

TEST(Options, AimAssistCanBeTurnedOff) {
    for (const bool assist : {false, true}) {
        Player player(FloorPlan::hall().enemy("driplet", {15, 6}));
        settings_of(player).aim_assist = assist;
        player.wait(50);
        player.tap(Button::Right);
        EXPECT_EQ(player.world().hero.aim != Angle{}, assist);
    }
}

TEST(Options, OnlyPlayingSlowerOrSofterMarksARunAndForGood) {
    Player player;
    settings_of(player).shake = 0;
    player.tap_all({Button::Enter, Button::D});
    open_options(player, OptionsTab::Assists);
    player.tap_all({Button::Left, Button::Right, Button::Escape, Button::D});
    EXPECT_FALSE(player.game.session()->is_assisted());
    for (const Button way : {Button::Left, Button::Right}) {
        open_options(player, OptionsTab::Assists);
        player.tap_all({way, Button::Escape, Button::D});
        EXPECT_TRUE(player.game.shell().store.saved_run()->assisted);
    }
}

TEST(Rebinding, TheNewKeyWorksAndOneThatWasInUseIsSwapped) {
    Player player(FloorPlan::hall());
    rebind(player, Command::Roll, 0, Button::D);
    player.hold(Button::Space, 30);
    EXPECT_GT(player.tile().x, 6);
    player.tap(Button::D);
    EXPECT_EQ(player.world().hero.stance, Stance::Rolling);
}

TEST(Rebinding, ClearingACellLeavesTheOtherWhereItIs) {
    Player player;
    const Bindings& bindings = player.game.shell().controls.bindings();
    open_options(player, OptionsTab::Controls);
    for (std::size_t row = 0; row < index_of(Command::Roll); ++row) player.tap(Button::Down);
    player.tap_all({Button::Backspace, Button::Backspace});
    EXPECT_EQ(bindings.slots(Command::Roll),
              (Bindings::Slots{std::nullopt, Button::MouseRight, Button::PadLeftTrigger}));
    EXPECT_EQ(settings_of(player).bindings.at("roll").size(), 2);
}

TEST(Rebinding, CannotLockTheMenusAndCanBeReset) {
    Player player(FloorPlan::hall());
    rebind(player, Command::Pause, 0, Button::Enter);
    rebind(player, Command::Inventory, 0, Button::Down);
    player.tap_all({Button::Down, Button::Down});
    EXPECT_EQ(player.game.screen_name(), "inventory");
    player.tap_all({Button::Escape, Button::Escape, Button::Up, Button::Up, Button::Up, Button::Enter});
    ASSERT_EQ(player.game.screen_name(), "options");

    const UserSettings before = settings_of(player);
    player.tap_all({Button::Q, Button::Enter, Button::F1, Button::Escape});
    EXPECT_TRUE(settings_of(player) == before);
    player.tap_all({Button::End, Button::Enter});
    EXPECT_TRUE(settings_of(player) == UserSettings{});
}

TEST(Prompts, NameTheButtonThatIsBoundOnTheDeviceLastUsed) {
    Player player(FloorPlan("#######\n#.....#\n#.@X..#\n#.....#\n#######"));
    rebind(player, Command::Use, 0, Button::LeftShift);
    const auto expect_in_play_and_help = [&](const char* use, const char* move) {
        player.wait(30);
        EXPECT_TRUE(shows(player, use)) << use;
        player.game.shell().stack.push(help_screen());
        player.wait(1);
        EXPECT_TRUE(shows(player, use) && shows(player, move)) << move;
        player.tap(Button::Escape);
    };
    expect_in_play_and_help("Left Shift", "W A S D");
    player.game.handle(device::PadTakenUp{PadMake::PlayStation});
    player.tap(Button::PadUp);
    expect_in_play_and_help("Cross", "Left stick");

    player.tap(Button::PadB);
    EXPECT_TRUE(shows(player, "Circle") && !shows(player, "Esc"));
    player.game.handle(device::PointerMoved{{9, 9}});
    EXPECT_TRUE(shows(player, "Esc") && !shows(player, "Circle"));
}

} // namespace
} // namespace td
