#pragma once

#include "core/id.hpp"

#include <array>
#include <string_view>

namespace td {

/// An enum that appears in files declares `constexpr auto names_of(TheEnum)`, which returns this list in
/// the order of its enumerators.
template <class... Names>
constexpr auto name_list(Names... names) {
    return std::array<std::string_view, sizeof...(Names)>{names...};
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of(Enum{})[index_of(value)];
}

template <class Enum>
constexpr IdRange<Enum> all_of_enum() {
    return {names_of(Enum{}).size()};
}

/// One value for each enumerator of a named enum.
template <class Enum, class T>
struct EnumArray {
    std::array<T, names_of(Enum{}).size()> values{};

    constexpr T& operator[](Enum key) { return values[index_of(key)]; }
    constexpr const T& operator[](Enum key) const { return values[index_of(key)]; }
    bool operator==(const EnumArray&) const = default;
};

} // namespace td
