#include "screens/card.hpp"

namespace td {

Sprite sprite_of(const Entry& entry, Ticks age, Colour shadow) {
    if (entry.known) return {entry.icon, age};
    // A goal shows what it is worth.
    return entry.progress ? Sprite{.clip = entry.icon, .tint = palette::ash} : silhouette(entry.icon, shadow);
}

int draw_card(Painter& painter, const Entry& entry, Ticks age) {
    constexpr int plinth = 42;
    constexpr Rect inside = card_box.grown(-4);
    const int middle = inside.centre().x;
    painter.canvas.fill(card_box, palette::ink);
    painter.canvas.clip(card_box);

    const int height = painter.sprites.extent(entry.icon, {}).h;
    const Point centre{middle, inside.y + (std::max(height, plinth) / 2)};
    painter.ellipse(centre, {84, plinth}, palette::night);
    painter.ellipse(centre, {60, plinth - 10}, palette::slate);
    draw_portrait(painter, sprite_of(entry, age, palette::stone), centre, 2 * height <= plinth + 6 ? 2 : 1);

    int y = inside.y + std::max(height, plinth) + 5;
    const auto write = [&](std::string_view text, Colour colour, int gap) {
        for (const std::string& line : painter.font.wrapped(text, inside.w))
            painter.font.draw(line, {middle, std::exchange(y, y + Font::line_height)}, colour, Align::Centre);
        if (!text.empty()) y += gap;
    };
    write(entry.name, entry.colour, 0);
    write(entry.kind, palette::ash, 4);
    write(entry.text, palette::white, 4);
    for (const std::string& fact : entry.facts) write(fact, palette::silver, 0);
    if (!entry.gear.empty()) {
        const Rect rest{inside.x, y + 1, inside.w,
                        std::max((card_box.bottom() - y - 1) / icon_row_height, 1) * icon_row_height};
        draw_icons(painter, entry.gear, rest);
        y = rest.bottom();
    }
    painter.canvas.clip(std::nullopt);
    return y;
}

} // namespace td
