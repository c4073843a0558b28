#include "sim/loot.hpp"
#include "store/unlocks.hpp"
#include "support/trial.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

Profile with_everything() {
    Profile profile;
    for (const Unlock& unlock : game_catalog().unlocks) profile.feats[unlock.counter] = 1'000'000;
    earn_unlocks(profile, game_catalog());
    return profile;
}

bool has_lift(const RunSetup& setup) {
    const Run run = start_run(game_catalog(), setup);
    return std::ranges::count(run.world.floor.rooms, RoomKind::Lift, &Room::kind) > 0;
}

TEST(Unlocks, EachIsEarnedAtItsCountAndNotBeforeAndForGood) {
    const Catalog& catalog = game_catalog();
    EXPECT_GE(catalog.unlocks.size(), 20);
    for (const UnlockId id : catalog.unlocks.ids()) {
        Profile profile;
        int& count = profile.feats[catalog.unlocks[id].counter] = catalog.unlocks[id].count - 1;
        EXPECT_THAT(earn_unlocks(profile, catalog), testing::Not(testing::Contains(id)));
        ++count;
        EXPECT_THAT(earn_unlocks(profile, catalog), testing::Contains(id));
        count = 0;
        EXPECT_TRUE(earn_unlocks(profile, catalog).empty());
        EXPECT_TRUE(has_earned(profile, catalog, id));
    }
}

TEST(Unlocks, PlayCountsKillsAndFillsTheCodex) {
    Trial trial(FloorPlan::hall().enemy("slime", {12, 5}));
    Profile profile;
    for (Ticks tick = 0; tick < 3000 && trial.world.tally.fights_won == 0; ++tick) {
        const std::vector<Enemy>& foes = trial.world.enemies;
        trial.world.terms.invulnerable = true;
        trial.play(1, firing(foes.empty() ? east : foes[0].position - trial.hero.position));
        witness(profile, trial.world, trial.catalog);
    }
    EXPECT_EQ(profile.count("kills.slime"), 1);
    EXPECT_EQ(profile.count("kills"), trial.world.tally.kills);
    EXPECT_EQ(profile.count("rooms"), 1);
    EXPECT_TRUE(profile.enemies.contains("slime") && profile.gear.contains("sparker"));
}

TEST(Unlocks, APrisonerCountsByOriginAndByTrade) {
    Trial trial;
    const Prisoners& all = trial.catalog.prisoners;
    trial.world.announce(event::Freed{{all.origins.id("belfry"), all.trades.id("smith")}}, {});
    Profile profile;
    witness(profile, trial.world, trial.catalog);
    earn_unlocks(profile, trial.catalog);
    EXPECT_THAT(profile.unlocks, testing::ElementsAre("bell_rope", "grindstone", "votive"));
}

TEST(Unlocks, LockedGearIsNeverFoundAndAllOtherGearIs) {
    Trial trial;
    trial.world.terms = ordinary_setup({}, trial.catalog, Seed{1}).terms;
    for (int draw = 0; draw < 100; ++draw) {
        for (const char* table : {"weapon", "item"})
            drop({trial.world, trial.catalog}, trial.catalog.loot.id(table), trial.hero.position);
    }
    const auto lies_about = [&](Loot gear) {
        return std::ranges::count(trial.world.pickups, gear, &Pickup::loot) > 0;
    };
    const std::vector<Loot>& locked = trial.world.terms.withheld;
    EXPECT_GE(locked.size(), 16);
    EXPECT_TRUE(std::ranges::none_of(locked, lies_about));
    for (const ItemId id : trial.catalog.items.ids()) {
        if (trial.catalog.items[id].frequency == 0) continue;
        EXPECT_NE(lies_about(id), std::ranges::count(locked, Loot(id)) > 0);
    }
}

TEST(Unlocks, TheLiftComesOnlyToAnOrdinaryRunThatHasEarnedIt) {
    const Catalog& catalog = game_catalog();
    EXPECT_FALSE(has_lift(ordinary_setup({}, catalog, Seed{1})));
    EXPECT_TRUE(has_lift(ordinary_setup(with_everything(), catalog, Seed{1})));
    EXPECT_FALSE(has_lift(seeded_setup(with_everything(), catalog, Seed{1})));
    EXPECT_TRUE(seeded_setup({}, catalog, Seed{1}).terms.withheld.empty());
}

TEST(Unlocks, RaiseNoBasePower) {
    const auto kit_for = [](const Profile& profile) {
        return start_run(game_catalog(), ordinary_setup(profile, game_catalog(), Seed{1})).world.hero.kit;
    };
    EXPECT_TRUE(kit_for({}) == kit_for(with_everything()));
}

TEST(Unlocks, AShutHeroAndTheHardModeCannotBeHadByEditingTheChoice) {
    const RunSetup setup = ordinary_setup({.hero = "stub", .hard = true}, game_catalog(), Seed{1});
    EXPECT_EQ(setup.hero, HeroId{});
    EXPECT_FALSE(setup.terms.hard);
}

TEST(Unlocks, ASubjectThatDoesNotExistIsAFaultWithItsLine) {
    const Toml source = Toml::parse("goal = 'x'\nfeat = 'kills'\nof = 'nobody'", "unlocks.toml");
    EXPECT_THAT([&] { read_unlock(source, game_catalog()); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("unlocks.toml:3")));
}

TEST(Daily, TheSeedIsTheDateAndTheHeroesTakeTurns) {
    const std::chrono::sys_days day = std::chrono::January / 2 / 2027;
    const RunSetup today = daily_setup(game_catalog(), day);
    EXPECT_EQ(today.seed, Seed{20270102});
    EXPECT_NE(today.hero, daily_setup(game_catalog(), day + std::chrono::days(1)).hero);
}

} // namespace
} // namespace td
