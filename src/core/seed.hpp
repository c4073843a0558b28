#pragma once

#include <cstdint>
#include <string_view>

namespace td {

/// The number that a whole run is derived from.
enum class Seed : std::uint64_t {};

/// A number below 2^64 stands for itself. Other text is hashed, ignoring ASCII case and surrounding spaces.
Seed parse_seed(std::string_view text);

constexpr std::uint64_t number_of(Seed seed) {
    return static_cast<std::uint64_t>(seed);
}

/// The seed `count` places later.
constexpr Seed operator+(Seed seed, std::uint64_t count) {
    return Seed{number_of(seed) + count};
}

/// A seed for one purpose, unrelated to those for other purposes or numbers and to those of nearby seeds.
Seed derive(Seed seed, std::string_view purpose, std::uint64_t number = 0);

} // namespace td
