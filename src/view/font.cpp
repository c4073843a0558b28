#include "view/font.hpp"

#include "core/result.hpp"
#include "core/text.hpp"
#include "platform/png.hpp"
#include "view/palette.hpp"

namespace td {

Font::Font(const std::filesystem::path& file, Canvas& canvas) : canvas_(canvas) {
    const Image sheet = load_png(file);
    if (sheet.size() != Point{cell.x * cells.x, cell.y * cells.y}) {
        throw InputError(file.string() + ": a font is 128x60 pixels, in cells of 8x10");
    }
    texture_ = canvas.upload(sheet);
    for (const Point place : Rect::at({}, cells)) {
        constexpr int space_width = 2;
        const Rect whole = Rect::at({place.x * cell.x, place.y * cell.y}, cell);
        int inked = 0;
        for (const Point p : whole) {
            if (sheet[p].a > 0) inked = std::max(inked, p.x - whole.x + 1);
        }
        glyphs_.push_back({whole.x, whole.y, inked == 0 ? space_width : inked, cell.y});
    }
}

int Font::width(std::string_view text) const {
    int sum = 0;
    for (const char letter : text) sum += glyph(letter).w + 1;
    return std::max(sum - 1, 0);
}

void Font::draw(std::string_view text, Point at, Colour colour, Align align) {
    at.x -= width(text) * static_cast<int>(align) / 2;
    for (const Side side : all_sides) draw_plain(text, at + step_to(side), palette::ink.with_alpha(colour.a));
    draw_plain(text, at, colour);
}

void Font::stamp(std::string_view text, Point centre, Colour colour) {
    constexpr int capital_height = 7;
    draw_plain(text, centre - Point{width(text), capital_height} / 2, colour);
}

std::size_t Font::letters_within(std::string_view text, int most) const {
    std::size_t count = 0;
    for (int used = 0; count < text.size(); ++count) {
        used += glyph(text[count]).w + 1;
        if (used - 1 > most) break;
    }
    return count;
}

std::vector<std::string> Font::wrapped(std::string_view text, int most) const {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::size_t length = std::max<std::size_t>(letters_within(text, most), 1);
        if (length < text.size()) length = std::min(length, text.rfind(' ', length));
        lines.emplace_back(text.substr(0, length));
        text = trimmed(text.substr(length));
    }
    return lines;
}

std::string Font::shortened(std::string_view text, int most) const {
    if (width(text) <= most) return std::string(text);
    return std::string(text.substr(0, letters_within(text, most - width("..") - 1))) + "..";
}

void Font::draw_plain(std::string_view text, Point at, Colour colour) {
    for (const char letter : text) {
        const Rect from = glyph(letter);
        canvas_.draw(texture_, from, Rect::at(at, from.size()), colour);
        at.x += from.w + 1;
    }
}

Rect Font::glyph(char letter) const {
    return glyphs_[(letter >= ' ' && letter <= '~' ? letter : '?') - ' '];
}

} // namespace td
