#pragma once

#include "view/frame.hpp"

namespace td {

/// What covers the picture as the hero arrives, leaves or dies.
class Curtain {
public:
    /// Call after each step.
    void follow(const World& world);
    /// As if the hero had arrived long ago.
    void open() { since_arrival_ = ticks_per_second; }
    void draw(const Frame& frame) const;

private:
    /// Since the floor began or the hero teleported.
    Ticks since_arrival_ = 0;
    bool teleported_ = false;
};

} // namespace td
