#include "bot/bot.hpp"
#include "sim/enemy_body.hpp"
#include "sim/hash.hpp"
#include "sim/run.hpp"
#include "support/trial.hpp"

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
    constexpr Ticks patience = 30 * 60 * ticks_per_second;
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
    // It cannot die, and keeps every other rule.
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        td::Run run = start_run(game_catalog(), {.seed = Seed{seed},
                                                 .floor = GetParam(),
                                                 .gifts = late_weapons(),
                                                 .terms = {.invulnerable = true}});
        const Story story = play_floor(run);
        EXPECT_TRUE(story.went_down && story.killed_guardian) << "stuck on seed " << seed;
    }
}
INSTANTIATE_TEST_SUITE_P(TunnelAndDescent, BotOnFloor, testing::Values(3, 5));

TEST(Run, ACopyGivenTheSameInputsEndsTheSame) {
    td::Run first = start_run(game_catalog(), {Seed{3}});
    td::Run second = first;
    play_floor(first);
    EXPECT_NE(state_hash(first.world), state_hash(second.world));
    play_floor(second);
    EXPECT_EQ(state_hash(first.world), state_hash(second.world));
}

/// A trial that the bot plays.
struct BotTrial : Trial {
    explicit BotTrial(const FloorPlan& plan, Skill skill = Skill::Expert) : Trial(plan), bot(skill) {}

    Input play_a_tick() {
        const Input input = bot.decide(world, catalog);
        play(1, input);
        return input;
    }

    void play_for(Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) play_a_tick();
    }

    bool wins_within(int seconds) {
        while (world.tally.fights_won == 0 && world.tick < seconds * ticks_per_second) play_a_tick();
        return world.tally.fights_won > 0;
    }

    Bot bot;
};

/// The bot has had time to take its stand, and shoots at a foe that never wakes.
struct TargetPractice : BotTrial {
    explicit TargetPractice(Skill skill) : BotTrial(FloorPlan::hall().enemy("vat", {13, 5}), skill) {
        face_dummies();
        play_for(90);
    }
};

class BotOfSkill : public testing::TestWithParam<std::tuple<Skill, int, int>> {
protected:
    static Skill skill() { return std::get<0>(GetParam()); }
    static Ticks reaction() { return std::get<1>(GetParam()) * ticks_per_second / 1000; }
    static Angle aim_error() { return Angle::degrees(std::get<2>(GetParam())); }
};
INSTANTIATE_TEST_SUITE_P(Limits, BotOfSkill,
                         testing::Values(std::tuple(Skill::Expert, 250, 4),
                                         std::tuple(Skill::Regular, 350, 8),
                                         std::tuple(Skill::Novice, 450, 14)));

TEST(Bot, FindsAFoeThatKeepsStillJustOffTheScreen) {
    const std::string wall(32, '#');
    const std::string row = "\n#" + std::string(30, '.') + "#";
    const FloorPlan gallery(wall + row + row + "\n#@" + row.substr(3) + row + row + "\n" + wall);
    for (int column = 13; column < 31; ++column) {
        BotTrial trial(FloorPlan(gallery).enemy("snuffer", {column, 3}));
        trial.world.terms.invulnerable = true;
        EXPECT_TRUE(trial.wins_within(120)) << column;
    }
}

TEST(Bot, FliesBackFromFarOutOverAPit) {
    BotTrial trial(FloorPlan::hall().ground({1, 1, 9, 9}, Terrain::Pit).chest("heart", {18, 5}));
    trial.give_item("moth_wings");
    trial.play_for(600);
    EXPECT_EQ(trial.cues[Cue::Chest], 1);
}

TEST_P(BotOfSkill, StepsAsideOnlyOnceItsReactionTimeIsUp) {
    TargetPractice calm(skill());
    TargetPractice shot_at(skill());
    const Fixed speed = shot_at.catalog.projectiles[shot_at.catalog.projectiles.id("orb")].speed;
    shot_at.add_hostile_shot(shot_at.hero.position + east * speed * (reaction() + 24), west);

    Ticks alike = 0;
    while (alike < 60 && calm.play_a_tick().move == shot_at.play_a_tick().move) ++alike;
    EXPECT_GE(alike, reaction());
    EXPECT_LT(alike, reaction() + thought_ticks);
    shot_at.play_for(60);
    EXPECT_EQ(shot_at.world.tally.wounds, 0);
}

TEST_P(BotOfSkill, StraysInItsAimByUpToItsLimit) {
    TargetPractice trial(skill());
    const Vec heart = heart_of(trial.catalog, trial.world.enemies[0]);
    Angle widest;
    for (Ticks tick = 0; tick < 300; ++tick) {
        const Angle true_aim = (heart - trial.hero.position).angle();
        widest = std::max(widest, apart(*trial.play_a_tick().aim, true_aim));
    }
    EXPECT_LE(widest, aim_error() + Angle::degrees(1));
    EXPECT_GE(widest, aim_error() * 3 / 4);
}

TEST(Bot, IsNotSwayedByWhatTheScreenDoesNotShow) {
    BotTrial trial(FloorPlan::hall().enemy("snuffer", {12, 3}).enemy("rat", {16, 7}));
    Bot misled;
    for (Ticks tick = 0; tick < 400; ++tick) {
        World other = trial.world;
        other.combat_rng = other.loot_rng = Rng(Seed{7});
        for (Enemy& enemy : other.enemies) {
            enemy.health += 5;
            enemy.duration += 7;
        }
        const Input guess = misled.decide(other, trial.catalog);
        const Input input = trial.play_a_tick();
        ASSERT_TRUE(guess.move == input.move && guess.aim == input.aim && guess.pressed == input.pressed);
    }
    EXPECT_GT(trial.hero.shots_fired, 0);
}

TEST(Bot, SeeksOutAFoeThatIsOffTheScreen) {
    const std::string wall(60, '#');
    const std::string aisle = "\n#" + std::string(58, '.') + "#";
    const std::string start = "\n#.@" + std::string(56, '.') + "#";
    BotTrial trial(FloorPlan(wall + aisle + start + aisle + "\n" + wall).enemy("slime", {57, 2}));
    trial.face_dummies();
    for (Ticks tick = 0; tick < 120; ++tick) EXPECT_FALSE(trial.play_a_tick().aim);
    trial.play_for(800);
    EXPECT_GT(trial.damage_to(0), 0);
}

TEST(Bot, KillsEachCommonEnemyWithTheStartingWeapon) {
    const Catalog& catalog = game_catalog();
    for (const EnemyId id : catalog.enemies.ids()) {
        if (catalog.enemies[id].rank != Rank::Common) continue;
        BotTrial trial(FloorPlan::hall().enemy(catalog.enemies.name(id), {15, 5}));
        trial.world.terms.invulnerable = true;
        EXPECT_TRUE(trial.wins_within(40)) << catalog.enemies.name(id);
    }
}

TEST(Bot, WinsAFightWithEachWeaponAlone) {
    const Catalog& catalog = game_catalog();
    for (const WeaponId id : catalog.weapons.ids()) {
        BotTrial trial(FloorPlan::hall().enemy("snuffer", {15, 3}).enemy("moth", {17, 7}));
        trial.world.terms.invulnerable = true;
        trial.kit.coins = 99;
        trial.kit.weapons.clear();
        add_weapon(catalog, trial.kit, id);
        EXPECT_TRUE(trial.wins_within(30)) << catalog.weapons.name(id);
    }
}

TEST(Bot, BuysAHeartOnlyWhenItNeedsOne) {
    BotTrial trial(FloorPlan::hall().ware("heart", {12, 5}));
    trial.kit.coins = 99;
    trial.play_for(200);
    EXPECT_EQ(trial.kit.coins, 99);
    trial.kit.health = 1;
    trial.play_for(200);
    EXPECT_EQ(trial.kit.health, 3);
}

TEST(Bot, OpensACrackedWallWithAFlareAndALockWithAKey) {
    BotTrial trial(FloorPlan(R"(
##############
#....##......#
#.@..CL......#
#....CL......#
#....##......#
##############)",
                             {{0, 0, 6, 6}, {6, 0, 8, 6}}));
    trial.kit.flares = trial.kit.keys = 1;
    trial.play_for(400);
    EXPECT_EQ(trial.cues[Cue::WallBreak], 1);
    EXPECT_EQ(trial.cues[Cue::Unlock], 1);
}

} // namespace
} // namespace td
