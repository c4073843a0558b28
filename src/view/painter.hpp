#pragma once

#include "view/comfort.hpp"
#include "view/font.hpp"
#include "view/looks.hpp"
#include "view/sprites.hpp"

#include <map>

namespace td {

/// A canvas with all the game's art loaded for it.
class Painter {
public:
    /// Throws an InputError that names the file if any picture is missing or broken.
    Painter(const Catalog& content, Canvas& target);

    void tile(ThemeId theme, TileId id, Point corner, Colour tint);
    void ellipse(Point centre, Point size, Colour colour);
    /// Brightens what is already drawn, by up to the colour's share of itself.
    void light(Point centre, int radius, Colour colour);
    /// The one-pixel edge of a rectangle.
    void frame(Rect area, Colour colour);
    /// The framed box that menus and cards stand in.
    void panel(Rect area);
    /// A clip with the middle of its picture, not its anchor, at a point.
    void icon(ClipId clip, Point centre, Ticks age = 0);
    /// Darkens the whole canvas.
    void veil(int alpha);

    const Catalog& catalog;
    Canvas& canvas;
    const Looks looks;
    Sprites sprites;
    Font font;
    Comfort comfort;

private:
    IdVector<ThemeId, Texture> tile_sheets_;
    std::map<std::pair<int, int>, Texture> ellipses_;
    std::map<int, Texture> lights_;
};

} // namespace td
