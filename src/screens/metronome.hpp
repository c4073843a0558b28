#pragma once

#include "core/fixed.hpp"
#include "core/screen.hpp"

#include <chrono>

namespace td {

/// Turns real time into whole ticks, so the game runs at one speed on any display.
class Metronome {
public:
    /// After a stall the game slows down rather than leaps ahead.
    static constexpr int most_ticks_a_frame = 5;

    /// How many ticks are due now that this much more time has passed.
    int advance(std::chrono::nanoseconds passed) {
        owed_ = std::min<Time>(owed_ + passed, Tick(most_ticks_a_frame));
        const auto due = std::chrono::floor<Tick>(owed_);
        owed_ -= due;
        return static_cast<int>(due.count());
    }

    /// How far from the last tick to the next.
    Fixed fraction() const { return Fixed::from_raw(owed_ * Fixed::one / Tick(1)); }

private:
    using Tick = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;
    using Time = std::common_type_t<Tick, std::chrono::nanoseconds>;

    Time owed_{};
};

} // namespace td
