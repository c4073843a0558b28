#pragma once

#include "core/rng.hpp"

#include <optional>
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

    /// A draw among the values that `keep` accepts; nothing if it accepts none.
    template <class Keep>
    std::optional<T> draw_if(Rng& rng, Keep keep) const {
        int total = 0;
        for (const Entry& entry : entries_) total += keep(entry.value) ? entry.weight : 0;
        if (total == 0) return std::nullopt;
        int left = rng.below(total);
        auto entry = entries_.begin();
        for (; !keep(entry->value) || (left -= entry->weight) >= 0; ++entry) {
        }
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
