#pragma once

#include "view/patches.hpp"
#include "view/tracks.hpp"

namespace td {

/// The tiles and flat props, and the decoration that a floor's seed and theme imply.
class Scenery {
public:
    struct Ornament {
        ClipId clip;
        Point tile;
        bool mirrored;
        bool is_light;
        /// It hangs on the far side of a wall of the hero's room.
        bool hidden = false;
    };

    Scenery(const World& world, const Catalog& catalog);

    /// Call after each step, in case a cracked wall has fallen or the hero has changed rooms.
    void follow(const World& world);
    void draw(const Frame& frame) const;
    const std::vector<Ornament>& ornaments() const { return ornaments_; }

private:
    void draw_ground(const Frame& frame) const;
    void draw_emblem(const Frame& frame, ClipId emblem, Rect room) const;
    void turn_walls_inward(const World& world);
    const Grid<Terrain>& terrain_for(Point tile) const;
    void decorate(const World& world, const Theme& theme, Point tile);

    /// The floor's terrain with secrets walled up.
    Grid<Terrain> shown_;
    /// The same with nothing beyond the hero's room. A wall that the room shares with a corridor takes its
    /// role from this, or it would turn its back on the hero.
    Grid<Terrain> inward_;
    std::optional<AreaId> inward_of_;
    Patches patches_;
    std::optional<ClipId> emblem_;
    std::vector<TrackPiece> tracks_;
    std::vector<Ornament> ornaments_;
};

} // namespace td
