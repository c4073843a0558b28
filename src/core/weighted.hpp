#pragma once

#include "core/rng.hpp"

#include <vector>

namespace td {

/// Values that are drawn in proportion to their weights.
template <class T>
class Weighted {
public:
    struct Entry {
        T value;
        int weight;
    };

    /// A value of no weight is left out.
    void add(T value, int weight) {
        if (weight <= 0) return;
        entries_.push_back({std::move(value), weight});
        total_ += weight;
    }

    /// The table is not empty.
    const T& draw(Rng& rng) const {
        int left = rng.below(total_);
        auto entry = entries_.begin();
        for (; left >= entry->weight; ++entry) left -= entry->weight;
        return entry->value;
    }

    template <class Keep>
    Weighted only(Keep keep) const {
        Weighted kept;
        for (const Entry& entry : entries_) {
            if (keep(entry.value)) kept.add(entry.value, entry.weight);
        }
        return kept;
    }

    bool empty() const { return entries_.empty(); }
    int total() const { return total_; }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

private:
    std::vector<Entry> entries_;
    int total_ = 0;
};

} // namespace td
