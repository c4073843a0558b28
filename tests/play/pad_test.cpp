#include "bot/bot.hpp"
#include "screens/loop.hpp"
#include "support/desk.hpp"
#include "support/pictures.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

/// The real loop and window, with a pad plugged in.
class Sofa : public testing::Test {
protected:
    void SetUp() override {
        game.shell().store.settings().vsync = false;
        frames(2);
    }

    void frames(int count, int a_second = ticks_per_second) {
        for (int frame = 0; frame < count; ++frame)
            loop.frame(std::chrono::nanoseconds((1'000'000'000 / a_second) + 1));
    }
    void press(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const bool held : {true, false}) {
                pad->set(button, held);
                frames(1);
            }
        }
    }
    void practise_on(const FloorPlan& plan) {
        Kit kit = starting_kit(game_catalog(), HeroId{});
        kit.flares = 1;
        game.open(practice_screen(game.shell(), {{}, make_world(game_catalog(), plan.floor(), kit)}));
    }
    const Hero& hero() const { return player.world().hero; }

    static constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    static constexpr auto b = SDL_CONTROLLER_BUTTON_B;
    static constexpr auto start = SDL_CONTROLLER_BUTTON_START;
    static constexpr auto up = SDL_CONTROLLER_BUTTON_DPAD_UP;
    static constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;

    Player player;
    Game& game = player.game;
    Desk desk;
    Loop loop{game, desk.window};
    std::optional<VirtualPad> pad{std::in_place};
};

TEST_F(Sofa, APadPlaysFromTheTitleIntoAFightIsUnpluggedAndComesBack) {
    press({a});
    ASSERT_EQ(game.screen_name(), "play");
    Bot guide;
    for (Ticks tick = 0; tick < 60 * ticks_per_second && !player.world().fight; ++tick) {
        pad->tilt(Stick::Left, guide.decide(player.world(), game_catalog()).move.with_length(1));
        frames(1);
    }
    ASSERT_TRUE(player.world().fight);
    pad->tilt(Stick::Right, {0, -1});
    pad->pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
    frames(20);
    EXPECT_GT(hero().shots_fired, 0);

    pad.reset();
    frames(2);
    EXPECT_EQ(game.screen_name(), "pause");
    EXPECT_TRUE(shows(player, "unplugged"));
    pad.emplace();
    frames(2);
    press({a});
    ASSERT_EQ(game.screen_name(), "play");
    const int shots = hero().shots_fired;
    frames(30);
    EXPECT_EQ(hero().shots_fired, shots) << "the trigger was left held";
    pad->pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 100);
    frames(8);
    EXPECT_EQ(hero().stance, Stance::Rolling);
}

TEST_F(Sofa, TheDeadZoneIsRoundAndPastItTheStickIsAnalogue) {
    const auto walked = [&](Percent x, Percent y) {
        practise_on(FloorPlan::hall());
        const Vec from = hero().position;
        pad->tilt(Stick::Left, {Fixed::ratio(x, 100), Fixed::ratio(y, 100)});
        frames(30);
        return (hero().position - from).length().round();
    };
    EXPECT_EQ(walked(24, 0), 0);
    EXPECT_EQ(walked(-17, 17), 0);
    EXPECT_FALSE(game.shell().controls.by_pad());
    EXPECT_GT(walked(22, 22), 0);
    EXPECT_NEAR(2 * walked(60, 0), walked(100, 0), 4);
}

TEST_F(Sofa, TheOtherStickAimsAndTheTwoCanBeSwapped) {
    for (const Stick aiming : {Stick::Right, Stick::Left}) {
        game.shell().store.settings().swap_sticks = aiming == Stick::Left;
        practise_on(FloorPlan::hall());
        frames(1);
        pad->tilt(aiming, Vec::polar(Angle::degrees(-125), 1));
        frames(10);
        EXPECT_LE(apart(hero().aim, Angle::degrees(-125)), Angle::degrees(1));
        EXPECT_EQ(hero().position, centre_of(Point{5, 5}));
        pad->tilt(aiming, {});
    }
}

TEST_F(Sofa, AFlareRumblesAndDiesAwayUnlessThatIsTurnedOff) {
    for (const Percent rumble : {100, 0}) {
        game.shell().store.settings().rumble = rumble;
        practise_on(FloorPlan::hall());
        press({SDL_CONTROLLER_BUTTON_LEFTSHOULDER});
        EXPECT_EQ(pad->motor > 0, rumble > 0);
        frames(30);
        EXPECT_EQ(pad->motor, 0);
    }
}

TEST_F(Sofa, APadOpensAndLeavesEveryScreen) {
    int downs = 0;
    for (const char* name : {"heroes", "daily", "seed", "workshop", "codex", "history", "options"}) {
        game.open(title_screen(game.shell()));
        for (int count = ++downs; count > 0; --count) press({down});
        press({a});
        EXPECT_EQ(game.screen_name(), name);
        press({b});
        EXPECT_EQ(game.screen_name(), "title");
    }
    practise_on(FloorPlan::hall());
    for (const auto& [button, name] :
         {std::pair(start, "pause"), {SDL_CONTROLLER_BUTTON_BACK, "map"}, {b, "inventory"}}) {
        press({button});
        EXPECT_EQ(game.screen_name(), name);
        press({button});
        EXPECT_EQ(game.screen_name(), "play");
    }
}

TEST_F(Sofa, APadEntersASeedAndAHeldStickRepeats) {
    game.open(seed_screen());
    pad->tilt(Stick::Left, {0, -1});
    frames(40);
    pad->tilt(Stick::Left, {});
    press({a, a, SDL_CONTROLLER_BUTTON_X, down, a, start});
    ASSERT_EQ(game.screen_name(), "play");
    EXPECT_EQ(player.world().floor.seed, parse_seed("0J"));
}

TEST_F(Sofa, APadRebindsItsOwnButtons) {
    press({up});
    game.open(options_screen(game.shell(), OptionsTab::Controls));
    for (std::size_t row = 0; row < index_of(Command::Roll); ++row) press({down});
    press({a, b});
    practise_on(FloorPlan::hall());
    press({b});
    EXPECT_EQ(hero().stance, Stance::Rolling);
}

TEST_F(Sofa, TheGameRunsAtOneSpeedAtAnyFrameRateAndAtHalfThatIfAsked) {
    for (const auto& [rate, speed] : {std::pair(30, 100), {60, 100}, {144, 100}, {240, 100}, {144, 50}}) {
        game.shell().store.settings().speed = speed;
        practise_on(FloorPlan::hall());
        frames(rate, rate);
        EXPECT_EQ(player.world().tick, ticks_per_second * speed / 100) << rate;
    }
}

} // namespace
} // namespace td
