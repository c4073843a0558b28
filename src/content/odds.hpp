#pragma once

// Reads a Conditional. Each condition is one level of keys, and the weights come last:
//     trade.hills = { miner = 3, shepherd = 1 }
//     gift.any.miner = { keg = 1 }

#include "content/reading.hpp"
#include "core/conditional.hpp"

namespace td {

/// The key that stands for every value of a condition.
constexpr std::string_view any_case = "any";

/// The enumerator that an entry's key names.
template <class Enum>
Enum read_enum_key(const Toml& entry) {
    std::string known;
    for (const Enum value : all_of_enum<Enum>()) {
        if (name_of(value) == lower_case(entry.key())) return value;
        known += (known.empty() ? "" : ", ") + std::string(name_of(value));
    }
    entry.report("'" + entry.key() + "' is not one of: " + known +
                 Misspelling(entry.key(), names_of(Enum{})).hint());
    return {};
}

/// Calls `take(weights, conditions...)` for each case below `source`.
template <class Take, class ReadKey, class... ReadKeys>
void for_each_case(const Toml& source, Take take, ReadKey read_key, ReadKeys... read_later_keys) {
    const auto descend = [&](const Toml& entry, const auto& when) {
        const auto take_this = [&](const Toml& weights, const auto&... later) {
            take(weights, when, later...);
        };
        if constexpr (sizeof...(ReadKeys) == 0) {
            take_this(entry);
        } else {
            for_each_case(entry, take_this, read_later_keys...);
        }
    };
    for (const Toml& entry : source.entries()) {
        if (lower_case(entry.key()) == any_case) {
            descend(entry, std::nullopt);
        } else {
            descend(entry, read_key(entry));
        }
    }
}

/// `read_odds` turns a table of weights into a Weighted<T>. Each of `read_keys` turns an entry's key into
/// the value of one condition.
template <class T, class ReadOdds, class... ReadKeys>
auto read_conditional(const Toml& source, ReadOdds read_odds, ReadKeys... read_keys) {
    Conditional<T, std::invoke_result_t<ReadKeys, const Toml&>...> table;
    const auto take = [&](const Toml& weights, const auto&... when) {
        table.set({when...}, read_odds(weights));
    };
    for_each_case(source, take, read_keys...);
    return table;
}

} // namespace td
