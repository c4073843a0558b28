#include "sim/enemy_body.hpp"
#include "sim/framing.hpp"
#include "support/trial.hpp"

#include <rapidcheck/gtest.h>

namespace td {
namespace {

FloorPlan two_rooms() {
    return FloorPlan(R"(
        #######__################
        #.....####..............#
        #..@..D..D..............#
        #.....D..D..............#
        #.....####..............#
        #######__################)",
                     {{0, 0, 7, 6}, {9, 0, 16, 6}});
}

void kill_all(Trial& trial) {
    for (Enemy& enemy : trial.world.enemies) enemy.health = 0;
    trial.play(3);
}

TEST(Fight, BarsTheRoomOnlyOnceTheHeroIsClearOfTheDoorway) {
    Trial trial(two_rooms().enemy("moth", {20, 2}));
    trial.play_until([&] { return trial.world.fight.has_value(); }, {.move = east});
    EXPECT_GE(trial.hero.position.x - 5, 10 * tile_size);
    trial.play(30, {.move = west});
    EXPECT_EQ(tile_at(trial.hero.position).x, 10);
}

TEST(Fight, OpensTheRoomAfterTheLastWaveAndItStaysClear) {
    Trial trial(two_rooms().enemy("moth", {20, 2}).enemy("rat", {20, 3}, 1));
    trial.walk_to({11, 2});
    kill_all(trial);
    EXPECT_TRUE(trial.world.fight);
    kill_all(trial);
    trial.walk_to({3, 2});
    EXPECT_EQ(tile_at(trial.hero.position).x, 3);
    trial.walk_to({14, 2});
    EXPECT_FALSE(trial.world.fight);
    EXPECT_EQ(trial.cues[Cue::RoomCleared], 1);
}

TEST(Fight, ALaterWaveIsMarkedFor45TicksAndThenTakesAMomentToWake) {
    Trial trial(FloorPlan::hall().enemy("moth", {18, 2}).enemy("rat", {18, 8}, 1));
    trial.play(1);
    trial.world.enemies[0].health = 0;
    trial.play(1);
    const Ticks marked_at = trial.world.tick;
    const Enemy& rat = trial.world.enemies.at(0);
    trial.play_until([&] { return rat.stage != Stage::Marked; });
    EXPECT_EQ(trial.world.since(marked_at), 45);
    EXPECT_GE(trial.play_until([&] { return hurts_by_touch(trial.world, trial.catalog, rat); }), 30);
}

RC_GTEST_PROP(Fight, NothingAppearsWithinFourTilesOfTheHeroOrOverAPit, ()) {
    const Point spot{*rc::gen::inRange(1, 12), *rc::gen::inRange(1, 10)};
    Trial trial(
        FloorPlan::hall().ground({13, 2, 4, 6}, Terrain::Pit).enemy("slime", spot).enemy("slime", spot, 1));
    int appeared = 0;
    for (Ticks tick = 0; tick < 400; ++tick) {
        // The hero runs at whatever is about to appear, and kills what has.
        const Vec lure =
            trial.world.enemies.empty() ? Vec{} : trial.world.enemies[0].position - trial.hero.position;
        trial.play(1, {.move = tick % 100 < 50 ? lure : Vec{}});
        for (Enemy& enemy : trial.world.enemies) {
            if (enemy.stage != Stage::Waking || enemy.health == 0) continue;
            RC_ASSERT((enemy.position - trial.hero.position).length().floor() >= 4 * tile_size);
            RC_ASSERT(trial.world.map.at(tile_at(enemy.position)) == Obstacle::None);
            enemy.health = 0;
            ++appeared;
        }
    }
    RC_ASSERT(appeared >= 3);
}

TEST(Fight, NoEnemyWarnsOrAttacksFromOffScreen) {
    const std::string wall(60, '#');
    const std::string floor = "\n#" + std::string(58, '.') + "#";
    Trial trial(
        FloorPlan(wall + floor + "\n#@" + floor.substr(3) + floor + "\n" + wall).enemy("snuffer", {56, 2}));
    trial.play(1);
    const Enemy& snuffer = trial.world.enemies.at(0);
    const Ticks waited =
        trial.play_until([&] { return snuffer.stage == Stage::Warning || trial.world.tick > 3500; });
    EXPECT_GT(waited, 300);
    EXPECT_TRUE(trial.world.shots.empty());
    EXPECT_TRUE(snuffer.stage != Stage::Warning ||
                framing(trial.world, trial.hero.position).contains(snuffer.position.floor()));
}

TEST(Fight, KillingTheLastFoeOnTheTickOfAFatalShotIsAWin) {
    Trial trial(FloorPlan::hall().enemy("vat", {16, 5}));
    trial.play(1);
    trial.kit.health = 1;
    trial.world.enemies[0].health = 0;
    trial.add_hostile_shot(trial.hero.position);
    trial.play(10);
    EXPECT_EQ(trial.hero.stance, Stance::Upright);
    EXPECT_FALSE(trial.world.fight);
}

TEST(Enemy, WalksRoundAPitToReachTheHero) {
    Trial trial(FloorPlan::hall().ground({9, 1, 2, 8}, Terrain::Pit).enemy("driplet", {14, 2}));
    trial.play_until([&] {
        EXPECT_TRUE(trial.world.enemies.empty() ||
                    trial.world.map.at(tile_at(trial.world.enemies[0].position)) == Obstacle::None);
        return trial.kit.health < 6;
    });
}

TEST(Enemy, ABroadOnePassesByAGapThatItCannotFitForOneThatItCan) {
    // The slit is straight ahead, and the way round is at the bottom.
    Trial trial(FloorPlan::hall()
                    .ground({10, 1, 1, 1}, Terrain::Wall)
                    .ground({10, 3, 1, 5}, Terrain::Wall)
                    .enemy("vat", {16, 3}));
    trial.hero.place(centre_of(Point{4, 2}));
    trial.play(1);
    Enemy& vat = trial.world.enemies.at(0);
    ASSERT_TRUE(std::holds_alternative<gait::Chase>(state_of(trial.catalog, vat).gait));
    vat.begin(Stage::Acting, 3600);
    trial.play_until([&] { return trial.kit.health < 6; });
}

TEST(Enemy, IsMendedByOneLifeInAllSoThatNoFightGoesOnForEver) {
    Trial trial(FloorPlan::hall().enemy("moth", {16, 5}));
    trial.face_dummies();
    Enemy& dummy = trial.world.enemies.at(0);
    const auto mended_from_one = [&] {
        dummy.health = 1;
        trial.world.pending.push_back(
            {effect::Mend{.radius = 50, .amount = 600}, {Team::Hostile, dummy.position}});
        trial.play(1);
        return dummy.health - 1;
    };
    EXPECT_EQ(mended_from_one(), 600);
    EXPECT_EQ(mended_from_one(), 400);
    EXPECT_EQ(mended_from_one(), 0);
}

TEST(Enemy, ASlimeSplitsInTwo) {
    Trial trial(FloorPlan::hall().enemy("slime", {16, 5}));
    trial.play(1);
    kill_all(trial);
    EXPECT_EQ(trial.world.enemies.size(), 2U);
    EXPECT_TRUE(trial.world.fight);
}

TEST(Enemy, AHiddenSnufferShedsShots) {
    Trial trial(FloorPlan::hall().enemy("snuffer", {11, 5}));
    trial.play(1);
    const Enemy& snuffer = trial.world.enemies.at(0);
    trial.play_until([&] { return is_guarded(trial.catalog, snuffer, {}); });
    const int health = snuffer.health;
    trial.play(40, firing(east));
    EXPECT_GT(trial.cues[Cue::Deflect], 0);
    EXPECT_EQ(snuffer.health, health);
}

TEST(Enemy, ARatThatMissesStunsItselfOnTheWall) {
    Trial trial(FloorPlan::hall().enemy("rat", {11, 5}));
    trial.play(1);
    const Enemy& rat = trial.world.enemies.at(0);
    trial.play_until([&] { return rat.stage == Stage::Warning && rat.duration - rat.elapsed < 8; });
    trial.play_until([&] { return state_of(trial.catalog, rat).pose == trial.catalog.clips.id("rat.dazed"); },
                     {.move = north});
    EXPECT_EQ(trial.kit.health, 6);
}

TEST(Enemy, TheGuardianCallsSlimesAtHalfHealthAndTheyDieWithIt) {
    Trial trial(FloorPlan::hall().enemy("vat", {16, 5}));
    trial.play(1);
    trial.world.enemies[0].health /= 2;
    trial.play_until([&] { return trial.world.enemies.size() == 3; });
    trial.world.enemies[0].health = 0;
    trial.play(1);
    EXPECT_FALSE(trial.world.fight);
    EXPECT_TRUE(std::ranges::any_of(trial.world.pickups, needs_press));
}

TEST(Fight, AFallEndsInsideTheRoomThoughACurrentRunsFromItsDoor) {
    FloorPlan plan = two_rooms().enemy("moth", {22, 2}).ground({12, 1, 2, 4}, Terrain::Pit);
    for (const Point tile : Rect{10, 1, 2, 4}) plan.prop("current_east", tile);
    Trial trial(plan);
    trial.play_until([&] { return trial.hero.stance == Stance::Falling; }, {.move = east});
    trial.play_until([&] { return trial.hero.stance == Stance::Upright; });
    ASSERT_TRUE(trial.world.fight);
    EXPECT_GE(tile_at(trial.hero.position).x, 10);
}

} // namespace
} // namespace td
