#pragma once

#include "view/comfort.hpp"
#include "view/font.hpp"
#include "view/looks.hpp"
#include "view/shore.hpp"
#include "view/sprites.hpp"

namespace td {

/// A canvas with all the game's art loaded for it.
class Painter {
public:
    /// Throws an InputError that names the file if any picture is missing or broken.
    Painter(const Catalog& content, Canvas& target);

    void tile(ThemeId theme, TileId id, Point corner, Colour tint = Canvas::untinted);
    /// Rounds off a patch that is already drawn on that tile.
    void shore(ThemeId theme, const Shore& shore, Point corner);
    void ellipse(Point centre, Point size, Colour colour);
    /// The one-pixel edge of an ellipse.
    void ring(Point centre, Point size, Colour colour);
    /// Brightens what is already drawn, by up to the colour's share of itself.
    void light(Point centre, int radius, Colour colour);
    /// The one-pixel edge of a rectangle.
    void frame(Rect area, Colour colour);
    /// The framed box that menus and cards stand in.
    void panel(Rect area, Box style = Box::Panel);
    void box(Rect area, Box style, Colour tint = Canvas::untinted) {
        sprites.draw_box(looks.boxes[style], area, tint);
    }
    /// A headline between flourishes. `top` is the middle of its upper edge.
    void heading(std::string_view text, Point top, Colour colour);
    /// A sprite with the middle of its picture, not its anchor, at a point.
    void portrait(const Sprite& sprite, Point centre);
    void icon(ClipId clip, Point centre, Ticks age = 0) { portrait({clip, age}, centre); }
    /// Darkens the whole canvas.
    void veil(int alpha);
    /// Darkens all but a circle.
    void iris(Point centre, int radius, int alpha);

    const Catalog& catalog;
    Canvas& canvas;
    const Looks looks;
    PictureCache pictures;
    Sprites sprites;
    Font font;
    Font headline;
    /// Told of each panel that is drawn.
    std::function<void(Rect)> on_panel;
    Comfort comfort;

private:
    IdVector<ThemeId, Texture> tile_sheets_;
    /// One plain tile of each theme's ground.
    IdVector<ThemeId, Image> grounds_;
};

} // namespace td
