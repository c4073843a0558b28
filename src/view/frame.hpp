#pragma once

#include "view/camera.hpp"
#include "view/gloom.hpp"
#include "view/painter.hpp"

namespace td {

/// One picture of a world in the making: what each layer needs to draw its part.
struct Frame {
    Painter& painter;
    const Catalog& catalog;
    const World& world;
    const Gloom& gloom;
    /// The floor's pixel at the canvas's top left.
    Point corner;
    /// How far from the last tick to this one.
    Fixed fraction;

    const Theme& theme() const { return catalog.themes[world.floor.theme]; }

    /// Positions round as the camera's does, so nothing jitters against the floor.
    Point place(Vec position) const { return position.round() - corner; }
    Point place(const Body& body) const { return place(between_ticks(body, fraction)); }
    Rect place(Rect tiles) const { return tiles.scaled(tile_size).moved(Point{} - corner); }

    /// The tiles on the canvas, and a margin for what overhangs from outside it.
    Rect tiles(int margin) const {
        const Point past = (corner + painter.canvas.bounds().size()) / tile_size + Point{1, 1};
        return Rect::between(corner / tile_size, past).grown(margin).clipped(world.map.bounds());
    }

    /// What to tint a thing on that tile with. It is clear where nothing should show.
    Colour tint_at(Point tile) const {
        const int level = gloom.brightness(world, tile);
        // It dims toward the ink of the void, which is bluer and lighter than black.
        const auto lifted = [&](int part) {
            return static_cast<std::uint8_t>(level + ((Gloom::full - level) / part));
        };
        return {lifted(10), lifted(10), lifted(5), static_cast<std::uint8_t>(std::min(level * 5, 255))};
    }

    /// Draws a sprite in this floor's dress.
    void lay(Sprite sprite, Point at) const {
        sprite.clip = theme().dressed(sprite.clip);
        painter.sprites.draw(sprite, at);
    }

    /// The same, as dark as the tile that it stands on.
    void draw_on(Point tile, Sprite sprite, Point at) const {
        const Colour tint = tint_at(tile);
        sprite.tint = tint.with_alpha(tint.a * sprite.tint.a / 255);
        if (sprite.tint.a > 0) lay(sprite, at);
    }
};

} // namespace td
