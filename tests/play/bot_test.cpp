#include "bot/bot.hpp"
#include "sim/run.hpp"
#include "support/content.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

struct Story {
    bool went_down = false;
    bool opened_shortcut = false;
    bool teleported = false;
    bool killed_guardian = false;

    void note(const Event& event, const Floor& floor) {
        const auto* cue = std::get_if<Cue>(&event.what);
        const auto* killed = std::get_if<event::Killed>(&event.what);
        opened_shortcut |= cue && *cue == Cue::Switch;
        teleported |= cue && *cue == Cue::Teleport;
        killed_guardian |= killed && killed->enemy == floor.boss;
    }
};

/// Lets the bot play one floor by Input alone, under the same rules as a player.
Story play_floor(Run& run) {
    constexpr Ticks patience = 20 * 60 * ticks_per_second;
    const int floor = run.world.floor.number;
    Story story;
    Bot bot;
    while (run.outcome() == Outcome::Playing && run.world.floor.number == floor &&
           run.world.tally.ticks < patience) {
        step(run, game_catalog(), bot.decide(run.world, game_catalog()));
        for (const Event& event : run.world.events) story.note(event, run.world.floor);
    }
    story.went_down = run.won || run.world.floor.number > floor;
    return story;
}

TEST(Bot, PlaysFloorOneFromEntranceToExit) {
    // Several seeds, so that no change to the floors hangs on one bot's luck. Dying is allowed; sticking is
    // not.
    int whole_stories = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        td::Run run = start_run(game_catalog(), {Seed{seed}});
        const Story story = play_floor(run);
        EXPECT_TRUE(story.went_down || run.outcome() == Outcome::Died) << "stuck on seed " << seed;
        whole_stories +=
            story.went_down && story.opened_shortcut && story.teleported && story.killed_guardian ? 1 : 0;
    }
    EXPECT_GE(whole_stories, 6);
}

class BotOnFloor : public testing::TestWithParam<int> {};

TEST_P(BotOnFloor, FindsTheWayDown) {
    int descents = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        td::Run run = start_run(game_catalog(), {Seed{seed}, GetParam()});
        const Story story = play_floor(run);
        EXPECT_TRUE(story.went_down || run.outcome() == Outcome::Died) << "stuck on seed " << seed;
        descents += story.went_down && story.killed_guardian ? 1 : 0;
    }
    EXPECT_GE(descents, 2);
}
INSTANTIATE_TEST_SUITE_P(TunnelAndDescent, BotOnFloor, testing::Values(3, 5));

TEST(Run, ACopyGivenTheSameInputsEndsTheSame) {
    td::Run first = start_run(game_catalog(), {Seed{3}});
    td::Run second = first;
    play_floor(first);
    play_floor(second);
    EXPECT_EQ(first.world.tally.ticks, second.world.tally.ticks);
    EXPECT_TRUE(first.world.hero.kit == second.world.hero.kit);
}

} // namespace
} // namespace td
