#pragma once

#include "screens/game.hpp"

namespace td {

/// All that `draw` writes in the ordinary font, with a space between one text and the next.
inline std::string words_drawn(Painter& painter, const std::function<void()>& draw) {
    std::string words;
    painter.font.on_draw = [&](std::string_view text, Rect /*extent*/) {
        words.append(words.empty() ? "" : " ").append(text);
    };
    draw();
    painter.font.on_draw = nullptr;
    return words;
}

inline std::string words_on_screen(Game& game) {
    return words_drawn(game.shell().painter, [&] { game.draw(); });
}

inline std::string notice_on_show(Game& game) {
    Shell& shell = game.shell();
    return words_drawn(shell.painter, [&] { shell.notices.draw(shell.painter); });
}

} // namespace td
