#pragma once

#include "sim/world.hpp"

namespace td {

/// Where a body is, a fraction of the way from the last tick to this one.
inline Vec between_ticks(const Body& body, Fixed fraction) {
    return body.last_position + (body.position - body.last_position) * fraction;
}

/// Keeps to the framing, and glides across its jumps. In a large room it leans toward the aim.
class Camera {
public:
    /// No enemy attacks from this near the framing's edge, so the lean hides no attacker.
    static constexpr int longest_lean = tile_size;

    explicit Camera(const World& world);

    /// Call after each step.
    void follow(const World& world);
    void shake(int pixels);

    /// The floor's pixel at the top left of the screen. It leaves the shake out, so the aim can use it.
    Point corner(const World& world, Fixed fraction) const;
    Point jolt() const { return jolt_; }

private:
    Point leaning_corner(const World& world, Vec hero) const;

    Point goal_;
    Vec lean_;
    /// What is left of the glide, now and a tick ago.
    Vec lag_;
    Vec last_lag_;
    Fixed shake_;
    Point jolt_;
    Rng rng_;
};

} // namespace td
