// Faults that players of similar games have met, where no other file is the place for the test.

#include "screens/snapshot.hpp"
#include "sim/harm.hpp"
#include "sim/hash.hpp"
#include "sim/spawning.hpp"
#include "support/pictures.hpp"
#include "support/reading.hpp"
#include "support/trial.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

/// Whether the two would differ to someone who sees no hues.
bool differ_without_colour(Painter& painter, ClipId one, ClipId other) {
    const auto edges = [&](ClipId clip) {
        constexpr Rect area{0, 0, 96, 96};
        painter.canvas.fill(area, Colour::hex(0));
        painter.sprites.draw({clip}, area.centre());
        const Image picture = painter.canvas.pixels();
        std::vector<bool> changes;
        for (const Point p : area.grown(-1)) changes.push_back(picture[p] != picture[p + Point{1, 0}]);
        return changes;
    };
    return edges(one) != edges(other);
}

TEST(Pitfall, NeitherKnockbackNorASummonsPutsAFoeBehindAWallOrOverAPit) {
    // East of a thin wall lies ground that the hero cannot reach.
    Trial trial(FloorPlan::hall()
                    .ground({15, 1, 1, 9}, Terrain::Wall)
                    .ground({10, 7, 5, 3}, Terrain::Pit)
                    .enemy("slime", {13, 5}));
    trial.face_dummies();
    summon({trial.world, trial.catalog}, {trial.catalog.enemies.id("driplet"), 6, 20},
           centre_of(Point{16, 5}));
    ASSERT_EQ(trial.world.enemies.size(), 7);
    trial.world.terms.invulnerable = true;
    for (Ticks tick = 0; tick < 120; ++tick) {
        for (Enemy& enemy : trial.world.enemies)
            knock(trial.catalog, enemy, (tick % 2 == 0 ? east : south) * 100);
        trial.play(1);
    }
    for (const Enemy& enemy : trial.world.enemies) {
        EXPECT_LT(tile_at(enemy.position).x, 15);
        EXPECT_FALSE(trial.world.map.blocks(tile_at(enemy.position), Mover::Walker));
    }
}

TEST(Pitfall, AOneWayGateHasItsOwnLookAndWordsOnTheMapToo) {
    Player player(shortcut_plan());
    Painter& painter = player.game.shell().painter;
    const Looks& looks = painter.looks;
    EXPECT_TRUE(differ_without_colour(painter, looks.shortcut.shut.front, looks.lock.shut.front));
    EXPECT_TRUE(differ_without_colour(painter, looks.shortcut.shut.side, looks.lock.shut.side));
    EXPECT_TRUE(
        differ_without_colour(painter, looks.map_icons[MapIcon::Shortcut], looks.map_icons[MapIcon::Lock]));
    EXPECT_FALSE(shows(player, "the other side"));
    player.walk_to({10, 2});
    EXPECT_TRUE(shows(player, "the other side"));
    player.tap(Button::Tab);
    EXPECT_TRUE(shows(player, "the other side"));
}

TEST(Pitfall, KeysAndTheirGatesDifferByMoreThanColour) {
    Player player;
    Painter& painter = player.game.shell().painter;
    const Looks& looks = painter.looks;
    for (std::size_t one = 0; one < Looks::sectors; ++one) {
        const std::size_t next = turned(one, 1, Looks::sectors);
        EXPECT_TRUE(differ_without_colour(painter, looks.sector_keys[one], looks.sector_keys[next]));
        EXPECT_TRUE(differ_without_colour(painter, looks.sector_gates[one].shut.front,
                                          looks.sector_gates[next].shut.front));
        EXPECT_TRUE(differ_without_colour(painter, looks.sector_gates[one].shut.side,
                                          looks.sector_gates[next].shut.side));
    }
}

TEST(Pitfall, ASecondRunOfASeedOwesNothingToTheFirst) {
    Player player;
    Shell& shell = player.game.shell();
    const auto play = [&] {
        begin_run(shell, {.seed = Seed{5}});
        shell.stack.apply_changes();
        for (const Button key : {Button::D, Button::Up, Button::S, Button::Q}) player.hold(key, 90);
        shell.store.end(player.game.session()->run());
        return player.world();
    };
    const World first = play();
    const World second = play();
    EXPECT_EQ(state_hash(first), state_hash(second));
    EXPECT_TRUE(first.floor == second.floor);
}

/// A set-up whose floor cannot be built again.
RunSetup doomed_setup() {
    RunSetup setup{.flow = *game_catalog().flows.begin()};
    setup.flow->links.clear();
    return setup;
}

TEST(FailingFlow, F2AndStartingAgainGiveANoticeAndKeepTheFloor) {
    Player player;
    Shell& shell = player.game.shell();
    const Floor floor = FloorPlan::hall().ground({6, 1, 3, 9}, Terrain::Pit).floor();
    const Kit kit = starting_kit(game_catalog(), HeroId{});
    player.game.open(practice_screen(shell, {doomed_setup(), make_world(game_catalog(), floor, kit)}));
    player.tap(Button::F2);
    EXPECT_TRUE(player.world().floor == floor);
    EXPECT_EQ(player.game.session()->run().setup.seed, Seed{});
    EXPECT_THAT(notice_on_show(player.game), testing::HasSubstr("could not be built"));

    player.hold(Button::D, 500);
    shell.notices = {};
    player.tap(Button::Enter);
    EXPECT_EQ(player.game.screen_name(), "death");
    EXPECT_THAT(notice_on_show(player.game), testing::HasSubstr("could not be built"));
}

TEST(FailingFlow, CanStillBeDrawnInTheWorkshop) {
    EXPECT_THROW(snapshot(game_catalog(), doomed_setup(), {"play"}), InputError);
    EXPECT_EQ(snapshot(game_catalog(), doomed_setup(), {"workshop"}).size(), screen_size);
}

} // namespace
} // namespace td
