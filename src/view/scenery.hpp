#pragma once

#include "view/frame.hpp"

namespace td {

/// The tiles, and the decoration that a floor's seed and theme imply.
class Scenery {
public:
    struct Ornament {
        ClipId clip;
        Point tile;
        bool mirrored;
        bool is_light;
    };

    Scenery(const World& world, const Catalog& catalog);

    /// Call after each step, in case a cracked wall has fallen.
    void follow(const World& world);
    void draw(const Frame& frame) const;
    const std::vector<Ornament>& ornaments() const { return ornaments_; }

private:
    void decorate(const World& world, const Theme& theme, Point tile);

    /// The floor's terrain with secrets walled up.
    Grid<Terrain> shown_;
    std::vector<Ornament> ornaments_;
};

} // namespace td
