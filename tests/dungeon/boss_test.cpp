#include "dungeon/furnish.hpp"
#include "dungeon/lair.hpp"
#include "dungeon/samples.hpp"
#include "support/odds.hpp"

#include <set>

namespace td {
namespace {

constexpr std::array act_floors{2, 4, 6};
constexpr int runs = 27'000;

/// Which of a floor's bosses a run meets, from 0.
std::size_t boss_of(int floor, int seed) {
    const FloorSpec& spec = *game_catalog().floor(floor);
    return std::ranges::find(spec.bosses, draw_boss(spec, Seed{} + seed)) - spec.bosses.begin();
}

/// Whether all nine pairs of two draws of three come equally often.
template <class Draw>
void expect_independent(Draw pair_of) {
    std::array<Frequency, 9> pairs;
    for (int seed = 0; seed < runs; ++seed) {
        const auto [first, second] = pair_of(seed);
        for (std::size_t pair = 0; pair < pairs.size(); ++pair)
            pairs[pair].count(pair == (3 * first) + second);
    }
    for (const Frequency& pair : pairs) EXPECT_TRUE(pair.is_about(1.0 / 9));
}

TEST(Bosses, EachActHasThreeOfItsOwnAndOtherFloorsEndWithAGuardian) {
    std::set<EnemyId> bosses;
    for (const FloorSpec& spec : game_catalog().floors) {
        const bool ends_act = spec.number % 2 == 0;
        for (const EnemyId id : spec.bosses) {
            EXPECT_EQ(game_catalog().enemies[id].rank, ends_act ? Rank::Boss : Rank::Guardian);
            if (ends_act) bosses.insert(id);
        }
        EXPECT_TRUE(!ends_act || spec.bosses.size() == 3);
    }
    EXPECT_EQ(bosses.size(), 9U);
}

TEST(Bosses, AFloorHoldsTheBossThatWasDrawn) {
    for_all_floors(20, [](const Floor& floor) {
        EXPECT_EQ(floor.boss, draw_boss(*game_catalog().floor(floor.number), floor.seed));
    });
}

TEST(Bosses, OneComesExactlyOnceInThreeRunsTwelveTimesInTwentySeven) {
    for (const int floor : act_floors) {
        std::array<Frequency, 3> once;
        for (int seed = 0; seed < runs; seed += 3) {
            const std::array met{boss_of(floor, seed), boss_of(floor, seed + 1), boss_of(floor, seed + 2)};
            for (std::size_t boss = 0; boss < once.size(); ++boss)
                once[boss].count(std::ranges::count(met, boss) == 1);
        }
        for (const Frequency& boss : once) EXPECT_TRUE(boss.is_about(12.0 / 27)) << floor;
    }
}

TEST(Bosses, SeedsThatFollowEachOtherShowNoPattern) {
    for (const int lag : {1, 2, 3, 4, 16, 256}) {
        expect_independent([&](int seed) { return std::pair(boss_of(2, seed), boss_of(2, seed + lag)); });
    }
}

TEST(Bosses, OneActSaysNothingOfAnother) {
    expect_independent([](int seed) { return std::pair(boss_of(2, seed), boss_of(4, seed)); });
    expect_independent([](int seed) { return std::pair(boss_of(4, seed), boss_of(6, seed)); });
    expect_independent([](int seed) { return std::pair(boss_of(6, seed), boss_of(2, seed + 4)); });
}

} // namespace
} // namespace td
