#pragma once

#include <compare>
#include <cstdint>

namespace td {

/// A number in 4096ths, so that the rules give the same result on every machine. Reaches ±524,287.
class Fixed {
public:
    static constexpr int fraction_bits = 12;
    static constexpr std::int32_t one = 1 << fraction_bits;

    constexpr Fixed() = default;
    /// Whole numbers convert without loss, so they do so silently.
    constexpr Fixed(int whole) : raw_(whole * one) {}
    Fixed(double) = delete;

    static constexpr Fixed from_raw(std::int64_t raw) {
        Fixed value;
        value.raw_ = static_cast<std::int32_t>(raw);
        return value;
    }
    static constexpr Fixed ratio(int numerator, int denominator) {
        return from_raw(std::int64_t{numerator} * one / denominator);
    }

    constexpr std::int32_t raw() const { return raw_; }
    constexpr int floor() const { return raw_ >> fraction_bits; }
    constexpr int round() const { return (raw_ + (one / 2)) >> fraction_bits; }
    constexpr Fixed abs() const { return raw_ < 0 ? -*this : *this; }

    constexpr Fixed operator-() const { return from_raw(-raw_); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
    /// Rounds toward zero, so that motion to the left mirrors motion to the right.
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return from_raw(std::int64_t{a.raw_} * b.raw_ / one);
    }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        return from_raw(std::int64_t{a.raw_} * one / b.raw_);
    }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    friend constexpr std::strong_ordering operator<=>(Fixed, Fixed) = default;

private:
    std::int32_t raw_ = 0;
};

} // namespace td
