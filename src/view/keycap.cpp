#include "view/keycap.hpp"

#include "view/palette.hpp"

namespace td {

int key_width(const Painter& painter, std::string_view label) {
    return painter.font.width(label) + 6;
}

int draw_key(Painter& painter, std::string_view label, Point at, Colour colour) {
    const Rect cap{at.x, at.y - 3, key_width(painter, label), 13};
    painter.box(cap, Box::Key, colour);
    painter.font.print(label, at + Point{3, -1}, palette::ink);
    return cap.w + key_gap;
}

} // namespace td
