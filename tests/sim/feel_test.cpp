// The feel table, measured in play. The figures are written out, so that changing one is a decision.

#include "sim/enemy_body.hpp"
#include "sim/harm.hpp"
#include "support/trial.hpp"

namespace td {
namespace {

int walked_in_a_second(Vec way) {
    Trial trial;
    trial.hero.place(centre_of(Point{1, 1}));
    trial.play(10, {.move = way});
    const Vec from = trial.hero.position;
    trial.play(60, {.move = way});
    return (trial.hero.position - from).length().round();
}

TEST(Walk, Covers90PixelsASecondStraightOrDiagonally) {
    EXPECT_EQ(walked_in_a_second(east), 90);
    EXPECT_EQ(walked_in_a_second(east + south), 90);
}

TEST(Walk, ReachesFullSpeedWithinFiveTicks) {
    Trial trial;
    const auto at_full_speed = [&] { return trial.hero.velocity.x * 60 == 90; };
    EXPECT_LE(trial.play_until(at_full_speed, {.move = east}), 5);
}

TEST(Walk, SlidesAlongAWall) {
    Trial trial;
    trial.play(120, {.move = east + north});
    EXPECT_EQ(trial.hero.position.y, tile_size + 3);
    EXPECT_NEAR((trial.hero.position.x - centre_of(Point{5, 5}).x).round(), 126, 2);
}

TEST(Walk, IsNudgedRoundACornerByFivePixelsAndNoMore) {
    const auto passes_pillar = [](int overlap) {
        Trial trial(FloorPlan::hall().prop("pillar", {7, 5}));
        trial.hero.place({88, (5 * tile_size) - 3 + overlap});
        trial.play(60, {.move = east});
        return tile_at(trial.hero.position).x > 7;
    };
    EXPECT_TRUE(passes_pillar(5));
    EXPECT_FALSE(passes_pillar(6));
}

TEST(Roll, Lasts30TicksAndGoesAboutThreeTilesOneWay) {
    Trial trial;
    const Vec from = trial.hero.position;
    trial.play(1, pressing(Action::Roll, {.move = east}));
    EXPECT_EQ(1 + trial.play_until([&] { return trial.hero.stance == Stance::Upright; }, {.move = north}),
              30);
    EXPECT_NEAR((trial.hero.position.x - from.x).round(), 3 * tile_size, 3);
    EXPECT_EQ(trial.hero.position.y, from.y);
}

TEST(Roll, IsInvulnerableForItsFirst18Ticks) {
    Trial trial;
    Ticks ticks = 0;
    for (Input input = pressing(Action::Roll); trial.kit.health == 6 && ticks < 40; input = {}, ++ticks) {
        trial.add_hostile_shot(trial.hero.position);
        trial.play(1, input);
    }
    EXPECT_EQ(ticks, 19);
}

TEST(Hurtbox, IsSixPixelsAcross) {
    const auto is_hit_from = [](int above) {
        Trial trial;
        trial.add_hostile_shot(trial.hero.position + Vec{-20, -above});
        trial.play(40);
        return trial.kit.health < 6;
    };
    const int orb_radius = 2;
    EXPECT_TRUE(is_hit_from(3 + orb_radius));
    EXPECT_FALSE(is_hit_from(4 + orb_radius));
}

TEST(Shots, FlyAt300To480FromStartingWeaponsAndNeverPast130FromEnemies) {
    const Catalog& catalog = game_catalog();
    const auto speed_of = [&](AttackId attack) {
        return (catalog.projectiles[catalog.attacks[attack].projectile].speed * 60).round();
    };
    for (const HeroKind& hero : catalog.heroes)
        EXPECT_TRUE((Range{300, 480}.contains(speed_of(catalog.weapons[hero.weapon].attacks.front()))))
            << hero.name;
    for (const EnemyKind& enemy : catalog.enemies) {
        for (const EnemyState& state : enemy.states) {
            for (const Effects* effects : {&state.on_start, &state.on_end, &state.pulse.effects}) {
                for (const Effect& effect : *effects) {
                    const auto* launch = std::get_if<effect::Launch>(&effect.deed);
                    // A lob's speed is only its reach: it is harmless in the air.
                    if (!launch || catalog.projectiles[catalog.attacks[launch->attack].projectile].lob > 0)
                        continue;
                    EXPECT_LE(speed_of(launch->attack), 130) << catalog.attacks.name(launch->attack);
                }
            }
        }
    }
}

TEST(InputBuffer, KeepsAPressForSixTicks) {
    const auto rolls_again = [](Ticks early) {
        Trial trial;
        trial.play(1, pressing(Action::Roll));
        trial.play(29 - early);
        trial.play(1, pressing(Action::Roll));
        trial.play(15);
        return trial.cues[Cue::Roll] == 2;
    };
    EXPECT_TRUE(rolls_again(6));
    EXPECT_FALSE(rolls_again(7));
}

TEST(Hit, StopsSixTicksThenGives60OfMercyWhenTheHeroIsHurt) {
    Trial trial;
    trial.add_hostile_shot(trial.hero.position);
    trial.play(1);
    const Ticks hurt_at = trial.world.tick;
    EXPECT_EQ(trial.play_until([&] { return trial.world.tick > hurt_at; }), 6 + 1);
    trial.play_until([&] { return is_vulnerable(trial.hero); });
    EXPECT_EQ(trial.world.since(hurt_at), 60);
}

TEST(Hit, KnocksAnEnemyBackAndAKillStopsTwoTicks) {
    Trial trial(FloorPlan::hall().enemy("moth", {11, 5}));
    trial.play(1);
    trial.world.enemies[0].duration = 1000;
    trial.play_until([&] { return trial.cues[Cue::Hit] == 1; }, firing(east));
    trial.play(8);
    EXPECT_GT(trial.world.enemies[0].position.x, centre_of(Point{11, 5}).x + 4);

    trial.play_until([&] { return trial.world.enemies.empty(); }, firing(east));
    const Ticks killed_at = trial.world.tick;
    EXPECT_EQ(trial.play_until([&] { return trial.world.tick > killed_at; }), 2 + 1);
    EXPECT_TRUE((Range{2, 4}.contains(trial.cues[Cue::Hit])));
}

TEST(Coins, FlyToTheHeroOnceTheRoomIsClearAndNotBefore) {
    Trial trial(FloorPlan::hall().enemy("moth", {18, 2}));
    trial.face_dummies();
    drop({trial.world, trial.catalog}, trial.catalog.loot.id("hoard"), centre_of(Point{18, 8}));
    trial.play(120);
    EXPECT_EQ(trial.kit.coins, 0);
    trial.world.enemies[0].health = 0;
    trial.play(90);
    EXPECT_GE(trial.kit.coins, 5);
}

} // namespace
} // namespace td
