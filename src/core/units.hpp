#pragma once

namespace td {

/// Time in the simulation.
using Ticks = int;
constexpr Ticks ticks_per_second = 60;

/// A chance or a share, in hundredths.
using Percent = int;

/// Both ends included.
struct Range {
    int low = 0;
    int high = 0;

    constexpr bool contains(int value) const { return value >= low && value <= high; }
    bool operator==(const Range&) const = default;
};

} // namespace td
