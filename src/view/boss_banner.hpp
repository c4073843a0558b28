#pragma once

#include "sim/world.hpp"
#include "view/painter.hpp"

namespace td {

/// The entrance of a guardian or boss, and then its name and health.
class BossBanner {
public:
    /// Call after each step.
    void follow(const World& world, const Catalog& catalog);
    void draw(Painter& painter, const World& world) const;

private:
    /// The health that it had a moment ago, which drains away after each blow.
    int lately_ = 0;
};

} // namespace td
