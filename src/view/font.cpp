#include "view/font.hpp"

#include "core/result.hpp"
#include "core/text.hpp"
#include "platform/png.hpp"
#include "view/palette.hpp"
#include "view/plain_letters.hpp"
#include "view/retouch.hpp"

namespace td {
namespace {

/// Twice the size, with each row of glyphs darkening in three steps toward its feet.
Image embossed(const Image& text, int row_height) {
    Image sheet = doubled(text);
    for (const Point p : sheet.bounds()) {
        // Smoothing may only add ink: a D with rounded corners is an O.
        if (text[p / 2].a > 0) sheet[p] = text[p / 2];
        const int down = p.y % row_height;
        const auto level = static_cast<std::uint8_t>(255 - (std::clamp((down - 4) / 4, 0, 2) * 28));
        sheet[p] = {std::max<std::uint8_t>(level, 235), level, static_cast<std::uint8_t>((2 * level) - 255),
                    sheet[p].a};
    }
    return sheet;
}

} // namespace

Font::Font(const std::filesystem::path& file, Canvas& canvas, Size size)
    : canvas_(canvas), scale_(size == Size::Headline ? 2 : 1) {
    Image sheet = load_png(file);
    if (sheet.size() != Point{cell.x * cells.x, cell.y * cells.y}) {
        throw InputError(file.string() + ": a font is 128x60 pixels, in cells of 8x10");
    }
    if (size == Size::Headline) sheet = embossed(sheet, cell.y * scale_);
    texture_ = canvas.upload(sheet);
    for (const Point place : Rect::at({}, cells)) {
        const int space_width = 2 * scale_;
        const Rect whole = Rect::at({place.x * cell.x, place.y * cell.y}, cell).scaled(scale_);
        int inked = 0;
        for (const Point p : whole) {
            if (sheet[p].a > 0) inked = std::max(inked, p.x - whole.x + 1);
        }
        glyphs_.push_back({whole.x, whole.y, inked == 0 ? space_width : inked, whole.h});
    }
}

int Font::width(std::string_view text) const {
    int sum = 0;
    for (const char letter : plain_letters(text)) sum += glyph(letter).w + scale_;
    return std::max(sum - scale_, 0);
}

Point Font::place(std::string_view text, Point at, Align align) const {
    at.x -= width(text) * static_cast<int>(align) / 2;
    if (on_draw && !text.empty()) on_draw(text, Rect::at(at, {width(text), (cell.y - 1) * scale_}));
    return at;
}

void Font::print(std::string_view text, Point at, Colour colour, Align align) {
    draw_plain(text, place(text, at, align), colour);
}

void Font::draw(std::string_view text, Point at, Colour colour, Align align) {
    if (colour.a == 0) return;
    at = place(text, at, align);
    if (scale_ > 1) draw_plain(text, at + Point{1, 2}, palette::ink.with_alpha(colour.a));
    for (const Side side : all_sides) draw_plain(text, at + step_to(side), palette::ink.with_alpha(colour.a));
    draw_plain(text, at, colour);
}

std::size_t Font::letters_within(std::string_view text, int most) const {
    std::size_t count = 0;
    for (int used = 0; count < text.size(); ++count) {
        used += glyph(text[count]).w + scale_;
        if (used - scale_ > most) break;
    }
    return count;
}

std::vector<std::string> Font::wrapped(std::string_view text, int most) const {
    const std::string plain = plain_letters(text);
    std::vector<std::string> lines;
    for (text = plain; !text.empty();) {
        std::size_t length = std::max<std::size_t>(letters_within(text, most), 1);
        if (length < text.size()) length = std::min(length, text.rfind(' ', length));
        lines.emplace_back(text.substr(0, length));
        text = trimmed(text.substr(length));
    }
    return lines;
}

std::string Font::shortened(std::string_view text, int most) const {
    if (width(text) <= most) return std::string(text);
    const std::string plain = plain_letters(text);
    return plain.substr(0, letters_within(plain, most - width("..") - scale_)) + "..";
}

void Font::draw_plain(std::string_view text, Point at, Colour colour) {
    for (const char letter : plain_letters(text)) {
        const Rect from = glyph(letter);
        canvas_.draw(texture_, from, Rect::at(at, from.size()), colour);
        at.x += from.w + scale_;
    }
}

Rect Font::glyph(char letter) const {
    return glyphs_[(letter >= ' ' && letter <= '~' ? letter : '?') - ' '];
}

} // namespace td
