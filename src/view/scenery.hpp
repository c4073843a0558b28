#pragma once

#include "view/patches.hpp"

namespace td {

/// The tiles and flat props, and the decoration that a floor's seed and theme imply.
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
    void draw_emblem(const Frame& frame, ClipId emblem, Rect room) const;
    void decorate(const World& world, const Theme& theme, Point tile);

    /// The floor's terrain with secrets walled up.
    Grid<Terrain> shown_;
    Patches patches_;
    std::vector<Ornament> ornaments_;
};

} // namespace td
