#pragma once

#include "core/weighted.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <vector>

namespace td {

/// Odds that depend on what is already known: P(T | Given...). To chain draws, hand the result of one table
/// to the next.
template <class T, class... Given>
class Conditional {
public:
    /// A condition that is left empty holds for any value.
    using When = std::tuple<std::optional<Given>...>;

    void set(When when, Weighted<T> odds) {
        const auto which_are_set = [](const auto&... asked) { return Exactness{asked.has_value()...}; };
        const Exactness exactness = std::apply(which_are_set, when);
        const auto place = std::ranges::lower_bound(cases_, exactness, std::greater{}, &Case::exactness);
        cases_.insert(place, {std::move(when), std::move(odds), exactness});
    }

    /// The odds of the most exact case that holds, earlier conditions counting first. Empty if none holds.
    const Weighted<T>& given(const Given&... known) const {
        const auto holds = [&](const auto&... asked) { return ((!asked || *asked == known) && ...); };
        for (const Case& one : cases_) {
            if (std::apply(holds, one.when)) return one.odds;
        }
        return no_odds_;
    }

private:
    using Exactness = std::array<bool, sizeof...(Given)>;
    struct Case {
        When when;
        Weighted<T> odds;
        Exactness exactness;
    };

    /// The most exact first.
    std::vector<Case> cases_;
    Weighted<T> no_odds_;
};

} // namespace td
