#pragma once

#include "view/scenery.hpp"

namespace td {

/// A floor as the game draws it, but all in view and with each room's first enemies in their places.
class FloorStill {
public:
    FloorStill(const Catalog& catalog, const Floor& floor);

    /// `corner` is the floor's pixel at the canvas's top left.
    void draw(Painter& painter, Point corner) const;

private:
    World world_;
    Gloom gloom_;
    Scenery scenery_;
};

/// The whole floor as the game draws it, with its graph and the kinds of its rooms over it.
/// Throws an InputError if the picture would be too large to hold.
Image floor_picture(const Catalog& catalog, const Floor& floor);

} // namespace td
