#pragma once

#include "bot/glimpse.hpp"

namespace td {

/// The bot looks and thinks once in so many ticks. Each reaction time is a whole number of these.
constexpr Ticks thought_ticks = 3;

/// Holds each glimpse back for the reaction time.
class Eyes {
public:
    explicit Eyes(Ticks reaction) : glimpses_((reaction / thought_ticks) + 1) {}

    /// Once a thought.
    void watch(const World& world, const Catalog& catalog) {
        look(world, catalog, glimpses_[oldest_]);
        oldest_ = turned(oldest_, 1, glimpses_.size());
    }

    /// The newest that has had time to sink in.
    const Glimpse& seen() const { return glimpses_[oldest_]; }

    /// Where its own hero was so long after that glimpse, or is now if that is yet to come.
    Vec hero_after(Ticks later) const {
        const std::size_t newer = std::min<std::size_t>(later / thought_ticks, glimpses_.size() - 1);
        return glimpses_[(oldest_ + newer) % glimpses_.size()].hero;
    }

private:
    /// A ring.
    std::vector<Glimpse> glimpses_;
    std::size_t oldest_ = 0;
};

} // namespace td
