#include "bake/art/contact.hpp"

namespace td {
namespace {

constexpr Point glyph_size{8, 10};

Drawing lettering(std::string_view text, const Keys& font, Point at) {
    const int columns = font.width() / glyph_size.x;
    Drawing line{{}, at};
    for (const char letter : text) {
        const int index = (letter >= ' ' && letter <= '~' ? letter : '?') - ' ';
        const Keys glyph =
            font.cut(Rect::at({index % columns * glyph_size.x, index / columns * glyph_size.y}, glyph_size));
        line = layered(line, {glyph, at});
        int width = 2;
        for (const Point p : glyph.bounds()) {
            if (glyph[p] != clear_key) width = std::max(width, p.x + 2);
        }
        at.x += width;
    }
    return line;
}

Drawing labelled_poses(const SpriteSheet& sheet, const Keys& font) {
    constexpr int widest = 400;
    constexpr int gap = 4;
    Drawing page;
    Point at;
    for (const SpriteSheet::Pose& pose : sheet.poses) {
        Drawing card =
            layered(lettering(pose.name, font, {}), {sheet.keys.cut(pose.strip), {0, glyph_size.y}});
        if (at.x > 0 && at.x + card.keys.width() > widest) at = {0, page.keys.height() + gap};
        card.corner = at;
        page = layered(page, card);
        at.x += card.keys.width() + gap;
    }
    return page.within(page.bounds().grown(gap));
}

Colour printed(Colour colour, Print print) {
    if (print == Print::Silhouette) return Colour::hex(colour.a > 0 ? 0x0d0b1a : 0xa8b0c4);
    if (colour.a == 0) colour = Colour::hex(0x2a2845);
    const auto grey =
        static_cast<std::uint8_t>(((299 * colour.r) + (587 * colour.g) + (114 * colour.b)) / 1000);
    return print == Print::Grey ? Colour{grey, grey, grey, colour.a} : colour;
}

} // namespace

Image contact_sheet(const SpriteSheet& sheet, const Keys& font, const Palette& palette, Print print) {
    constexpr int zoom = 4;
    const Image page = palette.paint(sheet.poses.empty() ? sheet.keys : labelled_poses(sheet, font).keys);
    Image large(page.size() * zoom);
    for (const Point p : page.bounds()) large.fill(Rect::at(p, {1, 1}).scaled(zoom), printed(page[p], print));
    return large;
}

} // namespace td
