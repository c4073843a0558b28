#pragma once

#include "support/player.hpp"

namespace td {

/// Whether the game's picture holds that text anywhere, in any one colour.
inline bool shows(Player& player, std::string_view text) {
    const Image picture = player.look();
    Painter& painter = player.game.shell().painter;
    painter.canvas.fill(painter.canvas.bounds(), Colour::hex(0));
    painter.font.draw(text, {}, Canvas::untinted);
    const Image model = painter.canvas.pixels().cut({0, 0, painter.font.width(text), Font::line_height - 2});
    Point stroke;
    for (const Point p : model.bounds()) stroke = model[p] == Canvas::untinted ? p : stroke;

    const auto lies_at = [&](Point corner) {
        for (const Point p : model.bounds()) {
            if ((picture[corner + p] == picture[corner + stroke]) != (model[p] == Canvas::untinted))
                return false;
        }
        return true;
    };
    for (const Point corner : Rect::at({}, picture.size() - model.size())) {
        if (lies_at(corner)) return true;
    }
    return false;
}

} // namespace td
