#include "core/vec.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace td {
namespace {

constexpr int quarter = Angle::full / 4;
constexpr int sine_bits = 16;

/// Summed by the compiler from the series, so no maths library has a say in the rules.
constexpr auto quarter_sine = [] {
    std::array<std::int32_t, quarter + 1> table{};
    for (int step = 0; step <= quarter; ++step) {
        const double x = std::numbers::pi / 2 * step / quarter;
        double term = x;
        double sum = 0;
        for (int n = 1; n < 20; n += 2) {
            sum += term;
            term *= -x * x / ((n + 1) * (n + 2));
        }
        table[step] = (static_cast<std::int32_t>(sum * (2 << sine_bits)) + 1) / 2;
    }
    return table;
}();

/// Unfolded in advance: with shots flying every way, a branch on the quadrant is mostly guessed wrong.
constexpr auto full_sine = [] {
    std::array<std::int32_t, Angle::full> table{};
    for (int step = 0; step < 2 * quarter; ++step) {
        table[step] = quarter_sine[std::min(step, (2 * quarter) - step)];
        table[step + (2 * quarter)] = -table[step];
    }
    return table;
}();

std::int64_t sine(Angle angle) {
    return full_sine[angle.steps & (Angle::full - 1)];
}

} // namespace

Vec Vec::polar(Angle direction, Fixed length) {
    const auto part = [&](Angle angle) {
        return Fixed::from_raw(sine(angle) * length.raw() / (1 << sine_bits));
    };
    return {part(direction + Angle{quarter}), part(direction)};
}

Fixed Vec::length() const {
    // IEEE 754 fixes a square root to the last bit, so this is as portable as integer code.
    return Fixed::from_raw(static_cast<std::int64_t>(std::sqrt(static_cast<double>(raw_length_squared()))));
}

Angle Vec::angle() const {
    const std::int64_t across = x.abs().raw();
    const std::int64_t down = y.abs().raw();
    // The first step of the quarter circle whose slope reaches the vector's.
    int low = 0;
    int high = quarter;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (quarter_sine[middle] * across >= quarter_sine[quarter - middle] * down) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    const int steps = x < 0 ? (2 * quarter) - low : low;
    return Angle{y < 0 ? -steps : steps}.wrapped();
}

Vec Vec::with_length(Fixed wanted) const {
    const std::int64_t now = length().raw();
    if (now == 0) return {};
    const auto part = [&](Fixed value) {
        return Fixed::from_raw(std::int64_t{value.raw()} * wanted.raw() / now);
    };
    return {part(x), part(y)};
}

} // namespace td
