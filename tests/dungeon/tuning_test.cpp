#include "dungeon/observer.hpp"
#include "support/tuning.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

template <class Settings>
struct AnySettings : testing::Test {};
using Generators = testing::Types<TunnelSettings, DescentSettings>;
TYPED_TEST_SUITE(AnySettings, Generators, );

TYPED_TEST(AnySettings, GiveAFloorWithEachDialAtALimitOrBetween) {
    Rng rng(Seed{1});
    Tuning<TypeParam> tuning;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        for (const Dial<TypeParam>& dial : dials_of(TypeParam{})) {
            const std::array values{dial.limits.low, dial.limits.high, rng.within(dial.limits)};
            tuning.settings().*dial.value = rng.pick(values);
        }
        const Result<Generated> generated = tuning.generate(seed);
        ASSERT_TRUE(generated) << seed << ": " << generated.error().cause;
        EXPECT_LE(generated->rebuilds, 3) << seed;
    }
}

TYPED_TEST(AnySettings, GiveTheSameFloorWatchedOrNot) {
    const Tuning<TypeParam> tuning;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        BuildRecording recording;
        EXPECT_TRUE(tuning.generate(seed, &recording)->floor == tuning.generate(seed)->floor) << seed;
        EXPECT_GT(recording.steps.size(), 20U);
        for (const BuildStep& step : recording.steps) EXPECT_NE(step.caption, "");
    }
}

} // namespace
} // namespace td
