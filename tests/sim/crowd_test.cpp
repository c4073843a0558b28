#include "sim/crowd.hpp"
#include "sim/enemy_body.hpp"
#include "support/trial.hpp"

#include <rapidcheck/gtest.h>

namespace td {
namespace {

RC_GTEST_PROP(Crowd, OffersEveryEnemyInReachOnceAndInOrder, ()) {
    Rng rng(Seed{*rc::gen::arbitrary<std::uint64_t>()});
    const Catalog& catalog = game_catalog();
    const int span = rng.between(50, 1500);
    const auto anywhere = [&] {
        const int x = rng.between(-span, span);
        return Vec{x, rng.between(-span, span)};
    };
    World world;
    for (int left = rng.below(200); left > 0; --left) {
        const Body body = world.new_body(anywhere());
        world.enemies.push_back(
            {body, static_cast<EnemyId>(rng.below(static_cast<int>(catalog.enemies.size())))});
    }
    const Fixed margin = rng.below(40);
    const Crowd crowd(world, catalog, margin);

    for (int asked = 0; asked < 30; ++asked) {
        const Vec place = anywhere();
        const Fixed radius = rng.below(margin.floor() + 1);
        const auto is_in_reach = [&](std::size_t index) {
            const Enemy& enemy = world.enemies[index];
            return (heart_of(catalog, enemy) - place).within(catalog.enemies[enemy.kind].radius + radius);
        };
        std::vector<std::size_t> offered;
        crowd.for_each_touching(place, radius, [&](std::size_t index) { offered.push_back(index); });
        std::vector<std::size_t> all;
        for (std::size_t index = 0; index < world.enemies.size(); ++index) {
            if (is_in_reach(index)) all.push_back(index);
        }
        RC_ASSERT(offered == all);
    }
}

} // namespace
} // namespace td
