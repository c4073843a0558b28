#include "report/playtest.hpp"
#include "support/content.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

/// The boss of each floor in turn, met with the starting weapon.
class BossOfFloor : public testing::TestWithParam<int> {
protected:
    static const std::vector<EnemyId>& bosses() { return game_catalog().floor(GetParam())->bosses; }

    static Attempts duel(EnemyId boss, Style style, Count index) {
        const Playtest playtest{.first = {.seed = Seed{1}, .rehearsal = {.boss = boss}}, .style = style};
        return playtest.play(game_catalog(), index).bosses.at({GetParam(), boss});
    }
};
INSTANTIATE_TEST_SUITE_P(Each, BossOfFloor, testing::Range(1, 7));

TEST_P(BossOfFloor, DoesNotFallToStandingCirclingOrRolling) {
    for (const EnemyId boss : bosses()) {
        for (const Style style : {Style::Stand, Style::Circle, Style::Roll}) {
            EXPECT_EQ(duel(boss, style, 0).deaths + duel(boss, style, 1).deaths, 2U)
                << game_catalog().enemies.name(boss) << " against " << name_of(style);
        }
    }
}

TEST_P(BossOfFloor, CanBeBeatenUnhurt) {
    constexpr Count most_tries = 100;
    for (const EnemyId boss : bosses()) {
        Count tries = 0;
        while (tries < most_tries && duel(boss, Style::Dodge, tries).unhurt == 0) ++tries;
        EXPECT_LT(tries, most_tries) << game_catalog().enemies.name(boss);
    }
}

} // namespace
} // namespace td
