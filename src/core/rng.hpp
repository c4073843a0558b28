#pragma once

#include "core/seed.hpp"
#include "core/units.hpp"

#include <pcg_random.hpp>

#include <cstdint>
#include <iterator>
#include <utility>

namespace td {

/// A random stream that gives the same draws with any compiler and standard library.
/// Make one draw a statement: compilers evaluate arguments in different orders.
class Rng {
public:
    Rng() = default;
    explicit Rng(Seed seed) : bits_(number_of(seed)) {}

    /// From 0 to count - 1, evenly. The count is positive.
    int below(int count) { return static_cast<int>(bits_(static_cast<std::uint32_t>(count))); }
    int between(int low, int high) { return low + below(high - low + 1); }
    int within(Range range) { return between(range.low, range.high); }
    bool chance(Percent percent) { return below(100) < percent; }

    /// The items are not empty.
    template <class Items>
    decltype(auto) pick(Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            const int other = below(left);
            std::swap(items[left - 1], items[other]);
        }
    }

    /// All streams are stretches of one cycle, so one number says where a stream stands.
    std::uint64_t position() const { return bits_ - pcg32(); }
    static Rng at(std::uint64_t position) {
        Rng rng;
        rng.bits_.advance(position);
        return rng;
    }

    bool operator==(const Rng&) const = default;

private:
    pcg32 bits_;
};

} // namespace td
