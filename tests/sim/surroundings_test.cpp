#include "sim/knowledge.hpp"
#include "support/trial.hpp"

#include <rapidcheck/gtest.h>

namespace td {
namespace {

FloorPlan gated(char gate) {
    std::string rows = R"(
        #######__#######
        #.....####.....#
        #..@..?..D..c..#
        #.....?..D.....#
        #.....####.....#
        #######__#######)";
    std::ranges::replace(rows, '?', gate);
    return FloorPlan(rows, {{0, 0, 7, 6}, {9, 0, 7, 6}});
}

void use(Trial& trial) {
    trial.play(1, pressing(Action::Use));
    trial.play(10);
}

TEST(TileMap, OutsideTheMapIsSolid) {
    const TileMap map(Grid<Terrain>({2, 2}, Terrain::Ground));
    EXPECT_TRUE(map.fits({0, 0}, {}, Mover::Flyer));
    EXPECT_FALSE(map.fits({Fixed::ratio(-1, 4), 0}, {}, Mover::Flyer));
    EXPECT_FALSE(map.fits({32, 0}, {}, Mover::Flyer));
}

RC_GTEST_PROP(TileMap, NoSlideEndsInOrBeyondAWall, ()) {
    const TileMap map(
        FloorPlan::hall().ground({10, 0, 1, 11}, Terrain::Wall).prop("pillar", {4, 3}).floor().tiles);
    const auto push = [] {
        return Fixed::from_raw(*rc::gen::resize(100, rc::gen::inRange(-40 * Fixed::one, 40 * Fixed::one)));
    };
    Vec position = centre_of(Point{5, 5});
    for (int move = 0; move < 20; ++move) {
        position = map.slide(position, {push(), push()}, {5, 3}, Mover::Walker).position;
        RC_ASSERT(map.fits(position, {5, 3}, Mover::Walker) && tile_at(position).x < 10);
    }
}

TEST(Pit, AFallCostsHalfAHeartAndEndsOnTheBrink) {
    Trial trial(FloorPlan::hall().ground({7, 1, 2, 9}, Terrain::Pit));
    trial.play_until([&] { return trial.kit.health < 6; }, {.move = east});
    EXPECT_EQ(trial.kit.health, 5);
    EXPECT_EQ(tile_at(trial.hero.position), (Point{6, 5}));
}

TEST(Pit, ARollCrossesTwoTiles) {
    Trial trial(FloorPlan::hall().ground({6, 1, 2, 9}, Terrain::Pit));
    trial.play(1, pressing(Action::Roll, {.move = east}));
    trial.play(90);
    EXPECT_EQ(trial.kit.health, 6);
    EXPECT_GE(tile_at(trial.hero.position).x, 8);
}

TEST(Pit, WhatDropsOverItOrOnAnIslandLandsWithinReach) {
    Trial trial(FloorPlan::hall().ground({12, 2, 5, 5}, Terrain::Pit).ground({14, 4, 1, 1}, Terrain::Ground));
    drop({trial.world, trial.catalog}, trial.catalog.loot.id("key"), centre_of(Point{14, 4}));
    trial.play(60);
    EXPECT_FALSE((Rect{12, 2, 5, 5}.contains(tile_at(trial.world.pickups.at(0).position))));
}

TEST(Pot, IsLiftedAndThrown) {
    Trial trial(FloorPlan::hall().prop("pot", {6, 5}).enemy("moth", {12, 5}));
    trial.face_dummies();
    use(trial);
    EXPECT_TRUE(trial.hero.carried);
    trial.play(1, pressing(Action::Use, {.aim = Angle{}}));
    trial.play(40);
    EXPECT_EQ(trial.damage_to(0), 15);
}

TEST(Pot, BreaksUnderARoll) {
    Trial trial(FloorPlan::hall().prop("pot", {6, 5}));
    trial.play(1, pressing(Action::Roll, {.move = east}));
    trial.play(30);
    EXPECT_GE(tile_at(trial.hero.position).x, 8);
}

TEST(Table, StopsHostileShotsOnlyOnceFlippedAndNeverTheHeros) {
    Trial trial(FloorPlan::hall().prop("side_table", {6, 5}).enemy("moth", {14, 5}));
    trial.face_dummies();
    const auto is_shot_at = [&] {
        trial.add_hostile_shot(centre_of(Point{9, 5}), west);
        trial.play(130);
    };
    is_shot_at();
    EXPECT_EQ(trial.kit.health, 5);
    trial.walk_to({5, 5});
    use(trial);
    is_shot_at();
    EXPECT_EQ(trial.kit.health, 5);
    trial.play(40, firing(east));
    EXPECT_GT(trial.damage_to(0), 0);
}

TEST(Keg, SetsOffItsNeighbourAndHurtsOnlyWhatItCanSee) {
    Trial trial(FloorPlan::hall()
                    .prop("keg", {12, 5})
                    .prop("keg", {12, 4})
                    .ground({11, 6, 3, 1}, Terrain::Wall)
                    .enemy("moth", {14, 5})
                    .enemy("moth", {12, 7}));
    trial.face_dummies();
    trial.play(1, firing(east));
    trial.play(40);
    EXPECT_EQ(trial.cues[Cue::Blast], 2);
    EXPECT_GT(trial.damage_to(0), 0);
    EXPECT_EQ(trial.damage_to(1), 0);
}

TEST(Flare, ClearsShotsPushesEnemiesAndIsUsedUp) {
    Trial trial(FloorPlan::hall().enemy("moth", {11, 5}));
    trial.face_dummies();
    trial.kit.flares = 1;
    trial.add_hostile_shot(centre_of(Point{15, 2}));
    trial.play(1, pressing(Action::Flare));
    EXPECT_TRUE(trial.world.shots.empty());
    trial.play(20, pressing(Action::Flare));
    EXPECT_GE(tile_at(trial.world.enemies[0].position).x, 13);
    EXPECT_EQ(trial.cues[Cue::Flare], 1);
}

TEST(Flare, OpensACrackedWallThatTheMapKeptSecret) {
    Trial trial(gated('C'));
    trial.kit.flares = 1;
    trial.play(90, {.move = east});
    EXPECT_EQ(tile_at(trial.hero.position).x, 5);
    EXPECT_FALSE(known_areas(trial.world)[AreaId{1}]);
    trial.play(1, pressing(Action::Flare));
    trial.play(90, {.move = east});
    EXPECT_EQ(trial.world.area, AreaId{1});
}

TEST(Key, OpensOnePadlockOrOneChest) {
    Trial trial(gated('L'));
    trial.play(60, {.move = east});
    use(trial);
    EXPECT_EQ(trial.kit.keys, 0);
    trial.play(120, {.move = east});
    use(trial);
    EXPECT_TRUE(trial.world.pickups.empty());

    trial.kit.keys = 1;
    use(trial);
    trial.walk_to({11, 3});
    use(trial);
    EXPECT_EQ(trial.kit.keys, 0);
    EXPECT_EQ(trial.kit.weapons.size(), 2U);
}

TEST(Shop, SellsOnlyWhatTheHeroCanPayForAndUse) {
    Trial trial(FloorPlan::hall().ware("heart", {5, 5}));
    const int price = trial.world.pickups.at(0).price;
    trial.kit.coins = price;
    use(trial);
    EXPECT_EQ(trial.kit.coins, price);

    trial.kit.health = 2;
    trial.kit.coins = price - 1;
    use(trial);
    EXPECT_EQ(trial.kit.health, 2);

    trial.kit.coins = price + 4;
    use(trial);
    EXPECT_EQ(trial.kit.health, 4);
    EXPECT_EQ(trial.kit.coins, 4);
}

TEST(Loot, AChestAndABossGiveTheSameWhateverFellBefore) {
    const auto prizes = [](int earlier_drops) {
        Trial trial(FloorPlan::hall().chest("weapon", {6, 5}).enemy("vat", {16, 5}));
        for (int made = 0; made < earlier_drops; ++made)
            drop({trial.world, trial.catalog}, trial.catalog.loot.id("hoard"), centre_of(Point{12, 2}));
        trial.face_dummies();
        trial.world.enemies.front().health = 0;
        trial.play(10);
        trial.play(1, pressing(Action::Use));
        std::vector<Loot> gear;
        for (const Pickup& pickup : trial.world.pickups) {
            if (needs_press(pickup)) gear.push_back(pickup.loot);
        }
        return gear;
    };
    ASSERT_EQ(prizes(0).size(), 2U);
    for (const int earlier_drops : {1, 2, 3}) EXPECT_EQ(prizes(earlier_drops), prizes(0));
}

TEST(Loot, NeverRepeatsGear) {
    Trial trial;
    for (int draw = 0; draw < 200; ++draw)
        drop({trial.world, trial.catalog}, trial.catalog.loot.id("gear"), trial.hero.position);
    const auto gear = std::ranges::count_if(trial.world.pickups, needs_press);
    const auto is_found = [](const Gear& one) { return one.frequency > 0; };
    EXPECT_EQ(gear, std::ranges::count_if(trial.catalog.weapons, is_found) +
                        std::ranges::count_if(trial.catalog.items, is_found));
}

TEST(Teleporter, TakesTheHeroOnlyOnceLitAndOutOfAFight) {
    Trial trial(shortcut_plan().enemy("moth", {17, 1}));
    const Input home{.teleport = TeleporterId{0}};
    trial.play(40, {.teleport = TeleporterId{1}});
    EXPECT_EQ(tile_at(trial.hero.position), (Point{5, 2}));

    for (const Point tile : {Point{4, 4}, {4, 7}, {15, 7}, {15, 4}}) trial.walk_to(tile);
    trial.face_dummies();
    trial.play(40, home);
    EXPECT_EQ(tile_at(trial.hero.position), (Point{15, 4}));

    trial.world.enemies[0].health = 0;
    trial.play(5);
    EXPECT_TRUE(trial.world.teleporters[TeleporterId{1}].lit);
    trial.play(1, home);
    trial.play(40);
    EXPECT_EQ(tile_at(trial.hero.position), (Point{2, 2}));
}

TEST(Exit, NothingHurtsAHeroWhoIsGoingDown) {
    Trial trial(FloorPlan("#####\n#@X.#\n#####"));
    use(trial);
    trial.add_hostile_shot(trial.hero.position);
    trial.play(5);
    EXPECT_EQ(trial.hero.stance, Stance::Descending);
    EXPECT_EQ(trial.kit.health, 6);
}

} // namespace
} // namespace td
