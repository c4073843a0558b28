#include "support/player.hpp"
#include "view/palette.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

/// Nothing in the scenery is as pale as the hero's wax, or as a white flash.
int pale_pixels(const Image& picture, Rect area) {
    int count = 0;
    for (const Point p : area) count += picture[p].r > 235 && picture[p].g > 235 ? 1 : 0;
    return count;
}

/// The middle of the hero's head, clear of its outline.
Rect face_of(Player& player) {
    return Rect::at(player.on_screen(player.world().hero.position) - Point{2, 10}, {4, 3});
}

TEST(Picture, TheHeroIsHiddenBehindAPillarAndCoversItFromInFront) {
    Player player(FloorPlan::hall().prop("pillar", {8, 5}));
    const Rect pillar = player.game.shell().painter.sprites.extent(
        game_catalog().clips.id("pillar.idle"), player.on_screen(centre_of(Point{8, 5}) + Vec{0, 8}));

    player.walk_to({5, 4});
    player.walk_to({8, 4});
    player.hold(Button::S, 20);
    player.wait(10);
    ASSERT_EQ(face_of(player).clipped(pillar), face_of(player));
    EXPECT_EQ(pale_pixels(player.look(), face_of(player)), 0);
    EXPECT_GT(pale_pixels(player.look(), pillar), 10) << "its outline should show";

    for (const Point tile : {Point{10, 6}, {8, 6}}) player.walk_to(tile);
    player.hold(Button::W, 20);
    player.wait(10);
    ASSERT_EQ(face_of(player).clipped(pillar), face_of(player));
    EXPECT_GE(pale_pixels(player.look(), face_of(player)), 8);
}

TEST(Picture, ADoorsArchHidesTheHero) {
    Player player(shortcut_plan());
    player.walk_to({3, 4});
    player.hold(Button::W, 1);
    player.wait(30);
    const auto shown = [&] { return pale_pixels(player.look(), face_of(player)); };
    int least = shown();
    EXPECT_GE(least, 6);
    for (Ticks tick = 0; tick < 40; ++tick) {
        player.tap(Button::S);
        least = std::min(least, shown());
    }
    EXPECT_EQ(least, 0);
    EXPECT_GE(shown(), 6);
}

TEST(Picture, ARoomStaysDarkUntilItIsEntered) {
    Player player(shortcut_plan());
    const auto vault_floor = [&] { return player.look()[player.on_screen(centre_of(Point{13, 4}))]; };
    player.wait(30);
    EXPECT_TRUE(vault_floor() == palette::ink);
    for (const Point tile : {Point{4, 7}, {15, 4}}) player.walk_to(tile);
    EXPECT_FALSE(vault_floor() == palette::ink);
}

TEST(Picture, AHitTurnsAnEnemyWhiteForTwoToFourTicks) {
    Player player(FloorPlan::hall().enemy("slime", {11, 5}));
    player.wait(15);
    player.tap(Button::Right);
    int white = 0;
    for (Ticks tick = 0; tick < 25; ++tick) {
        const Point feet = player.on_screen(player.world().enemies.at(0).position);
        white += pale_pixels(player.look(), Rect::at(feet - Point{0, 5}, {5, 5})) == 25 ? 1 : 0;
        player.wait(1);
    }
    EXPECT_TRUE((Range{2, 4}.contains(white))) << white;
}

TEST(Picture, AReloadShowsABarOverTheHero) {
    Player player(FloorPlan::hall());
    player.tap(Button::Right);
    player.wait(30);
    const Rect above = Rect::at(player.on_screen(player.world().hero.position) - Point{12, 28}, {24, 5});
    EXPECT_EQ(pale_pixels(player.look(), above), 0);
    player.tap(Button::R);
    player.wait(20);
    const int early = pale_pixels(player.look(), above);
    player.wait(20);
    EXPECT_GT(early, 0);
    EXPECT_GT(pale_pixels(player.look(), above), early);
}

TEST(Picture, FramesBetweenTicksShowAShotBetweenItsPlaces) {
    Player player(FloorPlan::hall());
    player.hold(Button::Right, 1);
    player.wait(20);
    const auto tip = [&](Fixed fraction) {
        const Image picture = player.look(fraction);
        int x = 0;
        for (const Point p : Rect{160, 80, 160, 40}) x = picture[p].g > 200 ? std::max(x, p.x) : x;
        return x;
    };
    EXPECT_EQ(tip(Fixed::ratio(1, 2)) - tip(0), 3);
    EXPECT_EQ(tip(1) - tip(0), 6);
}

} // namespace
} // namespace td
