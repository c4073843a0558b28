#pragma once

#include "platform/canvas.hpp"

#include <filesystem>
#include <functional>
#include <string_view>

namespace td {

enum class Align : std::uint8_t { Left, Centre, Right };

/// The proportional pixel font. It has printable ASCII alone: other text is drawn as its `plain_letters`.
class Font {
public:
    static constexpr int line_height = 10;

    /// A headline is twice as high, and shaded.
    enum class Size : std::uint8_t { Text, Headline };

    /// Throws an InputError if the file is missing, broken or of the wrong size.
    Font(const std::filesystem::path& file, Canvas& canvas, Size size = Size::Text);

    int width(std::string_view text) const;
    /// `at` is on the top of the capitals. An ink outline keeps it legible over anything.
    void draw(std::string_view text, Point at, Colour colour, Align align = Align::Left);
    /// Without an outline, as ink on paper.
    void print(std::string_view text, Point at, Colour colour, Align align = Align::Left);
    /// Lines no wider than `most`, broken at spaces where there are any.
    std::vector<std::string> wrapped(std::string_view text, int most) const;
    /// Ends in two dots if all of it would be wider than `most`.
    std::string shortened(std::string_view text, int most) const;

    /// Told of each text that is drawn, and of the box that its capitals and tails can fill.
    std::function<void(std::string_view, Rect)> on_draw;

private:
    static constexpr Point cell{8, 10};
    static constexpr Point cells{16, 6};

    /// Where the text begins.
    Point place(std::string_view text, Point at, Align align) const;
    void draw_plain(std::string_view text, Point at, Colour colour);
    /// How many letters from the start are no wider than `most`.
    std::size_t letters_within(std::string_view text, int most) const;
    Rect glyph(char letter) const;

    Canvas& canvas_;
    int scale_;
    Texture texture_;
    std::vector<Rect> glyphs_;
};

} // namespace td
