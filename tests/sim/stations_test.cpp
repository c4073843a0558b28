#include "sim/run.hpp"
#include "sim/stations.hpp"
#include "sim/trail.hpp"
#include "sim/using.hpp"
#include "support/trial.hpp"

namespace td {
namespace {

Run run_in(RoomKind kind) {
    const Catalog& catalog = game_catalog();
    const auto room = std::ranges::find_if(
        catalog.rooms, [&](const RoomTemplate& one) { return one.kinds.front() == kind; });
    return start_run(catalog, {.rehearsal = {.room = static_cast<TemplateId>(room - catalog.rooms.begin())}});
}

/// Walks up to the room's station and presses Use. False if it cannot be reached.
bool call_at_station(Run& run) {
    const Catalog& catalog = game_catalog();
    const World& world = run.world;
    if (world.stations.empty()) return false;
    for (const Point tile : world.stations[StationId{0}].tiles) {
        const Trail trail(world.map, world.map.bounds(), centre_of(tile), Mover::Walker);
        for (Ticks tick = 0; tick < 600; ++tick) {
            const std::optional<Usable> usable = find_usable(world, catalog, world.hero);
            if (usable && std::holds_alternative<use::Visit>(usable->what)) {
                step(run, catalog, pressing(Action::Use));
                return true;
            }
            step(run, catalog,
                 {.move = trail.waypoint(world.map, world.hero.position, {5, 3}) - world.hero.position});
        }
    }
    return false;
}

TEST(Stations, EveryShrineJailAndLiftHasOneThatCanBeReached) {
    const Catalog& catalog = game_catalog();
    for (const TemplateId id : catalog.rooms.ids()) {
        const RoomKind kind = catalog.rooms[id].kinds.front();
        if (kind != RoomKind::Shrine && kind != RoomKind::Jail && kind != RoomKind::Lift) continue;
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            td::Run run = start_run(catalog, {.seed = Seed{seed}, .rehearsal = {.room = id}});
            EXPECT_TRUE(call_at_station(run)) << catalog.rooms.name(id) << ", seed " << seed;
        }
    }
}

TEST(Shrine, RefusesWhoCannotPayAndServesOnce) {
    td::Run run = run_in(RoomKind::Shrine);
    Kit& kit = run.world.hero.kit;
    run.world.stations[StationId{0}].service = game_catalog().bargains.id("tithe");
    call_at_station(run);
    EXPECT_EQ(kit.extra_hearts, 0);
    kit.coins = 99;
    for (int visits = 0; visits < 2; ++visits) call_at_station(run);
    EXPECT_EQ(kit.extra_hearts, 1);
    EXPECT_EQ(kit.coins, 59);
}

TEST(Jail, AFreedPrisonerLeavesAGift) {
    td::Run run = run_in(RoomKind::Jail);
    call_at_station(run);
    EXPECT_TRUE(std::ranges::any_of(run.world.pickups,
                                    [&](const Pickup& gift) { return gift.dropped_at == run.world.tick; }));
    EXPECT_TRUE(run.world.stations[StationId{0}].used);
}

TEST(Prisoners, TheirTradeDependsOnTheirOrigin) {
    const Prisoners& prisoners = game_catalog().prisoners;
    Rng rng(Seed{1});
    std::map<std::string, int> counts;
    for (int draw = 0; draw < 11'000; ++draw) ++counts[prisoners.title_of(prisoners.draw(rng))];
    // Three in eleven come from the Stacks, and six in ten of those are scribes.
    EXPECT_NEAR(counts["A scribe of the Stacks"], 1800, 120);
    EXPECT_EQ(counts["A scribe of the Deep Seams"], 0);
}

TEST(Lift, SkipsAnActAndHandsOverGear) {
    td::Run run = run_in(RoomKind::Lift);
    call_at_station(run);
    for (Ticks tick = 0; tick < 60; ++tick) step(run, game_catalog(), {});
    EXPECT_EQ(run.world.floor.number, 3);
    EXPECT_EQ(run.world.hero.kit.weapons.size(), 3U);
}

TEST(Chest, HoldsGearOfTheQualityThatItShows) {
    for (int quality = 1; quality <= best_quality; ++quality) {
        Trial trial(FloorPlan("#######\n#.@c..#\n#.....#\n#######"));
        trial.world.chests[ChestId{0}].quality = quality;
        trial.play(1, pressing(Action::Use));
        EXPECT_EQ(trial.catalog.weapons[std::get<WeaponId>(trial.world.pickups.at(0).loot)].quality, quality);
    }
}

} // namespace
} // namespace td
