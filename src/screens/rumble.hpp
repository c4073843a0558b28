#pragma once

#include "view/scene.hpp"

namespace td {

/// How hard the pad shakes. What shakes the screen is felt too, and dies away as fast.
class Rumble {
public:
    /// Call after each step.
    void follow(const Scene& scene);
    void tick();
    Percent strength() const { return strength_; }

private:
    Percent strength_ = 0;
};

} // namespace td
