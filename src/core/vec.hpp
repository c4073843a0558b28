#pragma once

#include "core/fixed.hpp"
#include "core/geometry.hpp"

namespace td {

/// A direction, or a turn, in 4096ths of a circle. Zero points east, and it grows clockwise on the screen.
struct Angle {
    static constexpr int full = 4096;
    int steps = 0;

    static constexpr Angle degrees(int count) { return {count * full / 360}; }

    /// The same direction, from minus half a circle to just under half.
    constexpr Angle wrapped() const { return {((steps + (full / 2)) & (full - 1)) - (full / 2)}; }
    constexpr Angle operator+(Angle other) const { return {steps + other.steps}; }
    constexpr Angle operator-(Angle other) const { return {steps - other.steps}; }
    constexpr Angle operator*(int factor) const { return {steps * factor}; }
    constexpr Angle operator/(int divisor) const { return {steps / divisor}; }
    constexpr auto operator<=>(const Angle&) const = default;
};

/// The smaller angle between two directions.
constexpr Angle apart(Angle a, Angle b) {
    const int steps = (a - b).wrapped().steps;
    return {steps < 0 ? -steps : steps};
}

/// Turns `from` the short way toward `to`, by `most` or less.
constexpr Angle turned_toward(Angle from, Angle to, Angle most) {
    return (from + Angle{std::clamp((to - from).wrapped().steps, -most.steps, most.steps)}).wrapped();
}

/// A position in pixels, or a velocity in pixels a tick.
struct Vec {
    Fixed x;
    Fixed y;

    static constexpr Vec of(Point p) { return {p.x, p.y}; }
    static Vec polar(Angle direction, Fixed length);

    constexpr Point floor() const { return {x.floor(), y.floor()}; }
    constexpr Point round() const { return {x.round(), y.round()}; }
    constexpr bool is_zero() const { return *this == Vec{}; }
    Fixed length() const;
    /// East for the zero vector.
    Angle angle() const;
    /// The zero vector stays zero.
    Vec with_length(Fixed wanted) const;
    Vec at_most(Fixed longest) const { return within(longest) ? *this : with_length(longest); }

    constexpr std::int64_t raw_length_squared() const {
        return (std::int64_t{x.raw()} * x.raw()) + (std::int64_t{y.raw()} * y.raw());
    }
    constexpr bool within(Fixed reach) const {
        return raw_length_squared() <= std::int64_t{reach.raw()} * reach.raw();
    }

    constexpr bool operator==(const Vec&) const = default;
    constexpr Vec operator-() const { return {-x, -y}; }
    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Vec operator*(Fixed factor) const { return {x * factor, y * factor}; }
    constexpr Vec operator/(Fixed divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
    constexpr Vec& operator-=(Vec other) { return *this = *this - other; }
};

/// The sum of products. The operands are short enough for it to fit.
constexpr Fixed dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

} // namespace td
