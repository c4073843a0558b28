#pragma once

#include <gtest/gtest.h>

#include <cmath>

namespace td {

/// How often something happened, for tests of a stated chance.
struct Frequency {
    int hits = 0;
    int trials = 0;

    void count(bool happened) {
        hits += happened ? 1 : 0;
        ++trials;
    }

    /// Within four standard deviations, which a fair sample misses once in 16,000 times.
    testing::AssertionResult is_about(double chance) const {
        constexpr int fewest_trials = 100;
        const double expected = trials * chance;
        const bool near = std::abs(hits - expected) <= 4 * std::sqrt(expected * (1 - chance));
        return testing::AssertionResult(near && trials >= fewest_trials)
               << hits << " of " << trials << ", where " << expected << " were expected";
    }
};

} // namespace td
