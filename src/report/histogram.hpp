#pragma once

#include <cstdint>
#include <map>

namespace td {

using Count = std::uint64_t;

/// Zero where there is no whole.
constexpr double share_of(Count part, Count whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// How often each whole number was seen. It holds no sums of fractions, so the order of adding never shows.
class Histogram {
public:
    void add(int value) { ++counts_[value]; }
    void add(const Histogram& other) {
        for (const auto& [value, count] : other.counts_) counts_[value] += count;
    }

    bool empty() const { return counts_.empty(); }

    /// The least value that so many in a hundred do not exceed; zero if there are none.
    int percentile(int percent) const {
        const Count all = total();
        Count seen = 0;
        for (const auto& [value, count] : counts_) {
            seen += count;
            if (seen * 100 >= all * percent) return value;
        }
        return 0;
    }

    double mean() const {
        std::int64_t sum = 0;
        for (const auto& [value, count] : counts_) sum += value * static_cast<std::int64_t>(count);
        return empty() ? 0 : static_cast<double>(sum) / static_cast<double>(total());
    }

    bool operator==(const Histogram&) const = default;

private:
    Count total() const {
        Count sum = 0;
        for (const auto& [value, count] : counts_) sum += count;
        return sum;
    }

    std::map<int, Count> counts_;
};

} // namespace td
