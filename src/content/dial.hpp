#pragma once

#include "core/toml.hpp"

namespace td {

/// One number of a generator's settings. The loader, the workshop's sliders and its TOML export all work from
/// `dials_of(settings)`, and find the table in a floor's file by `table_of(settings)`.
template <class Settings>
struct Dial {
    std::string_view key;
    std::string_view label;
    int Settings::* value;
    Range limits;
    /// Of one press in the workshop.
    int step = 1;
};

template <class Settings>
void read_dials(const Toml& source, Settings& settings) {
    for (const Dial<Settings>& dial : dials_of(settings))
        settings.*dial.value = source[dial.key].integer(dial.limits.low, dial.limits.high);
}

} // namespace td
