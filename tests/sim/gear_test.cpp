#include "sim/effects.hpp"
#include "support/trial.hpp"

namespace td {
namespace {

/// One pull of the trigger, and the time for its shots to land.
void shoot_once(Trial& trial, Vec toward, Ticks then = 60) {
    trial.play(1, firing(toward));
    trial.play(then, {.aim = toward.angle()});
}

TEST(Weapon, ReloadsWhenEmptyOrAskedAndTheFirstNeverRunsOut) {
    Trial trial;
    trial.play(1200, firing(east));
    EXPECT_GT(trial.hero.shots_fired, 60);
    trial.play(60);
    shoot_once(trial, east);
    trial.play(1, pressing(Action::Reload));
    EXPECT_EQ(trial.play_until([&] { return trial.kit.weapon().loaded == 8; }), 50);
}

TEST(Weapon, RunsOutUntilOilIsFound) {
    Trial trial;
    trial.give_weapon("tinderbox");
    trial.kit.weapon().ammo = 6;
    trial.play(600, firing(east));
    EXPECT_EQ(trial.hero.shots_fired, 6);
    gain({trial.world, trial.catalog}, trial.hero, trial.catalog.supplies.id("ammo"));
    trial.play(100, firing(east));
    EXPECT_GT(trial.hero.shots_fired, 6);
}

TEST(Weapon, NeitherShotNorBladeReachesThroughAThinWall) {
    for (const char* weapon : {"sparker", "wick_knife"}) {
        Trial trial(FloorPlan::hall().ground({6, 3, 1, 5}, Terrain::Wall).enemy("moth", {16, 5}));
        trial.give_weapon(weapon);
        trial.face_dummies();
        trial.world.enemies[0].place(centre_of(Point{7, 5}));
        trial.play(20, {.move = east});
        shoot_once(trial, east);
        EXPECT_EQ(trial.damage_to(0), 0) << weapon;
    }
}

TEST(Weapon, AimAssistFindsAFoeNearAnArrowKeysDirection) {
    for (const bool assisted : {false, true}) {
        Trial trial(FloorPlan::hall().enemy("moth", {13, 3}));
        trial.face_dummies();
        trial.play(40, {.aim = Angle{}, .assisted = assisted, .fire_held = true});
        EXPECT_EQ(trial.damage_to(0) > 0, assisted);
    }
}

TEST(WickKnife, CutsShotsAndHitsEachFoeOnceASwing) {
    Trial trial(FloorPlan::hall().enemy("moth", {16, 5}));
    trial.give_weapon("wick_knife");
    trial.face_dummies();
    trial.world.enemies[0].place(trial.hero.position + east * 22);
    trial.add_hostile_shot(trial.hero.position + east * 24, west);
    shoot_once(trial, east);
    EXPECT_EQ(trial.cues[Cue::Cut], 1);
    EXPECT_EQ(trial.damage_to(0), 11);
    EXPECT_EQ(trial.kit.health, 6);
}

TEST(DripPan, HitsOnTheWayOutAndBack) {
    Trial trial(FloorPlan::hall().enemy("moth", {10, 5}));
    trial.give_weapon("drip_pan");
    trial.face_dummies();
    shoot_once(trial, east);
    EXPECT_EQ(trial.cues[Cue::Hit], 2);
    EXPECT_TRUE(trial.world.shots.empty());
}

TEST(Chime, BouncesBackToHitWhatIsBehind) {
    Trial trial(FloorPlan::hall().enemy("vat", {11, 6}));
    trial.give_weapon("chime");
    trial.face_dummies();
    shoot_once(trial, west);
    EXPECT_GT(trial.damage_to(0), 0);
}

TEST(RomanCandle, BurstsOnlyWhenCharged) {
    Trial trial;
    trial.give_weapon("roman_candle");
    trial.play(20, firing(east));
    trial.play(90);
    EXPECT_EQ(trial.hero.shots_fired, 1);
    EXPECT_EQ(trial.cues[Cue::Blast], 0);
    trial.play(45, firing(east));
    trial.play(90);
    EXPECT_EQ(trial.cues[Cue::Blast], 1);
}

TEST(Tinderbox, LeavesFoesBurning) {
    Trial trial(FloorPlan::hall().enemy("moth", {9, 5}));
    trial.give_weapon("tinderbox");
    trial.face_dummies();
    shoot_once(trial, east, 22);
    const int at_first = trial.damage_to(0);
    trial.play(120);
    EXPECT_GT(trial.damage_to(0), at_first);
}

TEST(Item, BeeswaxAddsAHeartAndHeals) {
    Trial trial;
    trial.kit.health = 5;
    trial.give_item("beeswax");
    trial.play(1);
    EXPECT_EQ(trial.kit.health, 8);
}

TEST(Item, MirrorShardPiercesOneFoe) {
    Trial trial(FloorPlan::hall().enemy("moth", {10, 5}).enemy("moth", {12, 5}).enemy("moth", {14, 5}));
    trial.give_item("mirror_shard");
    trial.face_dummies();
    shoot_once(trial, east);
    EXPECT_GT(trial.damage_to(1), 0);
    EXPECT_EQ(trial.damage_to(2), 0);
}

TEST(Item, CinderBootsLeaveFireAlongARoll) {
    Trial trial;
    trial.give_item("cinder_boots");
    trial.play(1, pressing(Action::Roll, {.move = east}));
    trial.play(30);
    ASSERT_EQ(trial.world.shots.size(), 4U);
    EXPECT_GT(trial.world.shots[3].position.x - trial.world.shots[0].position.x, 30);
}

TEST(Item, HotLadleFlingsEmbersOnAReload) {
    Trial trial;
    trial.give_item("hot_ladle");
    shoot_once(trial, east);
    trial.play(1, pressing(Action::Reload));
    EXPECT_EQ(trial.world.shots.size(), 10U);
}

TEST(Item, MothDustBendsAMissIntoAHit) {
    Trial trial(FloorPlan::hall().enemy("moth", {14, 2}));
    trial.give_item("moth_dust");
    trial.face_dummies();
    shoot_once(trial, east);
    EXPECT_GT(trial.damage_to(0), 0);
}

TEST(Item, PowderHornBlastsNeverHurtTheHero) {
    FloorPlan plan = FloorPlan::hall();
    for (int y = 1; y < 10; ++y) plan.enemy("moth", {16, y});
    Trial trial(plan);
    trial.give_item("powder_horn");
    trial.face_dummies();
    for (Enemy& enemy : trial.world.enemies) {
        enemy.place(trial.hero.position + east * 12);
        enemy.health = 0;
    }
    trial.play(5);
    EXPECT_GT(trial.cues[Cue::Blast], 0);
    EXPECT_EQ(trial.kit.health, 6);
}

TEST(Effects, AShotThatLaunchesItselfDiesOut) {
    Catalog catalog = game_catalog();
    const Effects again{{effect::Launch{catalog.attacks.id("spark")}}};
    catalog.projectiles[catalog.projectiles.id("spark")].on_end = again;
    World world = make_world(catalog, FloorPlan::hall().floor(), starting_kit(catalog, HeroId{}));
    const std::uint32_t before = world.entities_made;
    queue(world, again, cause_of(world.hero));
    for (Ticks tick = 0; tick < 400; ++tick) step(world, catalog, {});
    EXPECT_EQ(world.entities_made - before, std::uint32_t{max_effect_depth});
}

} // namespace
} // namespace td
