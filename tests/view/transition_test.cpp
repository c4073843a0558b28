#include "sim/feel.hpp"
#include "view/palette.hpp"
#include "view/studio.hpp"

namespace td {
namespace {

class Transition : public testing::Test {
protected:
    void play(Ticks ticks, const Input& input = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            trial.play(1, input);
            scene.follow(trial.world, studio.painter, nullptr);
        }
    }

    bool shows(Point tile) {
        const Point at = scene.frame(studio.painter, trial.world, 1).place(centre_of(tile));
        return studio.picture(scene, trial.world)[at].b > palette::ink.b + 20;
    }

    Studio studio;
    Trial trial{shortcut_plan()};
    Scene scene{trial.world, studio.catalog};
};

TEST_F(Transition, AFloorOpensOutFromTheHero) {
    EXPECT_FALSE(shows({4, 2}));
    play(6);
    EXPECT_TRUE(shows({4, 2}));
    EXPECT_FALSE(shows({1, 4}));
    play(12);
    EXPECT_TRUE(shows({1, 4}));
}

TEST_F(Transition, ATeleportClosesOnTheHeroAndOpensAgain) {
    play(30);
    play(feel::teleport_ticks - 3, {.teleport = TeleporterId{}});
    EXPECT_FALSE(shows({7, 4}));
    play(30);
    EXPECT_TRUE(shows({7, 4}));
}

TEST_F(Transition, DeathLeavesOnlyTheHeroInSight) {
    play(30);
    trial.hero.take_stance(Stance::Dead);
    play(60);
    EXPECT_TRUE(shows({4, 2}));
    EXPECT_FALSE(shows({1, 4}));
}

TEST_F(Transition, NothingDrawnOverTheSceneHidesAHostileShot) {
    play(30);
    trial.add_hostile_shot(centre_of(Point{6, 3}));
    scene.draw(scene.frame(studio.painter, trial.world, 1), [&] { studio.painter.veil(255); });
    EXPECT_GT(std::ranges::count(studio.canvas.pixels().cells(), Colour::hex(0xff2e7e)), 0);
}

TEST_F(Transition, LightSpreadsThroughANewRoomBeforeItsEnemiesWake) {
    Gloom gloom(trial.world);
    trial.hero.place(centre_of(Point{12, 4}));
    trial.world.area = Areas::of(RoomId{1});
    const auto wait = [&](Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) gloom.follow(trial.world);
    };
    wait(2);
    EXPECT_GT(gloom.brightness(trial.world, {12, 4}), 0);
    EXPECT_EQ(gloom.brightness(trial.world, {18, 1}), 0);
    wait(feel::wake_ticks / 2);
    EXPECT_EQ(gloom.brightness(trial.world, {18, 1}), Gloom::full);
}

} // namespace
} // namespace td
