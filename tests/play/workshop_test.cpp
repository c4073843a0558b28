#include "screens/workshop/film.hpp"
#include "screens/workshop/lens.hpp"
#include "support/player.hpp"
#include "support/reading.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

Bench bench_on(int floor, std::uint64_t seed) {
    return {game_catalog(), {Seed{seed}, floor}};
}

class Visitor : public Player {
public:
    explicit Visitor(int floor) { game.open(workshop_screen(game.shell(), {Seed{7}, floor})); }
};

TEST(Workshop, IsReachedFromTheTitleAndLeadsBack) {
    Player player;
    player.tap_all({Button::Down, Button::Down, Button::Down, Button::Down, Button::Enter});
    EXPECT_EQ(player.game.screen_name(), "workshop");
    player.tap(Button::Escape);
    EXPECT_EQ(player.game.screen_name(), "title");
}

TEST(Workshop, WatchingABuildNeverChangesItsResult) {
    for (const FloorSpec& spec : game_catalog().floors) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Film film(bench_on(spec.number, seed));
            EXPECT_GT(film.length(), 10U);
            EXPECT_TRUE(*film.result() == *generate_floor(game_catalog(), {Seed{seed}, spec.number}))
                << "floor " << spec.number << ", seed " << seed;
        }
    }
}

TEST(Workshop, AFilmRunsAtTheChosenSpeedAndStopsAtTheResult) {
    Film film(bench_on(1, 1));
    film.run();
    for (Ticks tick = 0; tick < ticks_per_second; ++tick) film.tick(4);
    EXPECT_EQ(film.position(), 4U);
    film.tick(1'000'000);
    EXPECT_TRUE(film.at_result());
    EXPECT_FALSE(film.is_running());
    EXPECT_THAT(film.caption(), testing::StartsWith("Proved"));
}

TEST(Workshop, FindsWhereAPlacementGotStuck) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Film film(bench_on(6, seed));
        if (!film.seek_next_setback()) continue;
        ++found;
        EXPECT_TRUE(film.is_setback(film.position()));
        EXPECT_FALSE(film.sketch()->boxes.empty());
    }
    EXPECT_GT(found, 0);
}

TEST(Workshop, EveryStepOfEveryFloorDrawsSomethingNew) {
    for (const int floor : {1, 3, 5}) {
        Visitor visitor(floor);
        visitor.tap(Button::Home);
        // The panel, the timeline and the caption lie outside this, and change whatever the plan does.
        const auto plan = [&] { return visitor.look().cut({120, 4, 256, 160}); };
        for (int step = 0; step < 10; ++step) {
            const Image before = plan();
            visitor.tap(Button::X);
            EXPECT_FALSE(plan() == before) << "floor " << floor << ", step " << step;
        }
    }
}

TEST(Workshop, PlaysTheVeryFloorOnShowWithItsSettingsAndLeadsBack) {
    Bench bench = bench_on(3, 71);
    const Setting setting = bench.settings().front();
    setting.value += setting.step;

    Visitor visitor(3);
    visitor.tap_all({Button::Digit1, Button::Down, Button::Down, Button::Right, Button::P});
    ASSERT_EQ(visitor.game.screen_name(), "play");
    EXPECT_TRUE(visitor.world().floor == *bench.build(Seed{71}));
    EXPECT_FALSE(visitor.world().floor == *generate_floor(game_catalog(), {Seed{71}, 3}));

    visitor.tap_all({Button::Escape, Button::Up, Button::Up, Button::Enter});
    EXPECT_EQ(visitor.game.screen_name(), "workshop");
}

TEST(Workshop, AClickOnOneOfTwelveSeedsChoosesIt) {
    Visitor visitor(1);
    visitor.tap(Button::C);
    visitor.game.handle(device::PointerMoved{{360, 160}});
    visitor.tap_all({Button::MouseLeft, Button::P});
    EXPECT_EQ(visitor.world().floor.seed, Seed{7 + 11});
}

TEST(Workshop, SavedSettingsReadBackAndNeverReplaceEarlierOnes) {
    const Scratch folder;
    Visitor visitor(1);
    visitor.game.shell().data_folder = folder.path();
    visitor.tap_all({Button::E, Button::Down, Button::Down, Button::Down, Button::Right, Button::E});

    const auto saved = [&](const char* name) {
        GraphSettings settings;
        read_dials(Toml::load(folder.path() / "workshop" / name)["graph"], settings);
        return settings;
    };
    const auto dial = dials_of(GraphSettings{}).front();
    const int shipped = std::get<GraphSettings>(game_catalog().floor(1)->generator).*dial.value;
    EXPECT_EQ(saved("floor-1-1.toml").*dial.value, shipped);
    EXPECT_EQ(saved("floor-1-2.toml").*dial.value, shipped + dial.step);
}

TEST(Workshop, AFolderThatCannotBeWrittenIsToldOfAndStopsNothing) {
    const Scratch folder;
    Visitor visitor(1);
    visitor.game.shell().data_folder = folder.write("a-file", "");
    visitor.tap(Button::End);
    visitor.tap(Button::E);
    EXPECT_EQ(visitor.game.screen_name(), "workshop");
    EXPECT_THAT(words_on_screen(visitor.game), testing::HasSubstr("Not saved"));
}

TEST(Lens, TheTileUnderThePointerStaysThereWhenZooming) {
    constexpr Rect tiles{0, 0, 200, 120};
    constexpr Point tile{60, 40};
    Lens lens({0, 0, 270, 170});
    const Point pixel = lens.projection(tiles).of(Vec::of(tile));
    Controls controls;
    controls.handle(device::PointerMoved{pixel});
    controls.handle(device::Pressed{Button::WheelUp});
    lens.update(controls, tiles);
    EXPECT_EQ(lens.projection(tiles).scale, 2);
    EXPECT_LE(manhattan(lens.projection(tiles).of(Vec::of(tile)), pixel), 2);
}

} // namespace
} // namespace td
