#include "view/painter.hpp"

#include "platform/png.hpp"
#include "view/palette.hpp"
#include "view/retouch.hpp"

#include <fmt/core.h>

#include <cmath>

namespace td {
namespace {

Image load_tile_sheet(const std::filesystem::path& file) {
    constexpr Point wanted = sheet_tiles * tile_size;
    Image sheet = load_png(file);
    if (sheet.size() != wanted) {
        throw InputError(fmt::format("{}: is {}x{} pixels, but a tile sheet is {}x{}, in tiles of {}",
                                     file.string(), sheet.width(), sheet.height(), wanted.x, wanted.y,
                                     tile_size));
    }
    return sheet;
}

Rect place_on_sheet(TileId id) {
    const int index = static_cast<int>(id) - 1;
    return Rect{index % sheet_tiles.x, index / sheet_tiles.x, 1, 1}.scaled(tile_size);
}

} // namespace

Painter::Painter(const Catalog& content, Canvas& target)
    : catalog(content), canvas(target), looks(content), sprites(content, target, pictures),
      font(content.files.path_of("graphics/font.png"), target),
      headline(content.files.path_of("graphics/font.png"), target, Font::Size::Headline) {
    for (const Theme& theme : catalog.themes) {
        const Image sheet = load_tile_sheet(theme.sheet);
        tile_sheets_.add(canvas.upload(sheet));
        grounds_.add(sheet.cut(place_on_sheet(theme.tiles[TileRole::Ground].front())));
    }
}

void Painter::tile(ThemeId theme, TileId id, Point corner, Colour tint) {
    if (id == TileId::None) return;
    const Rect from = place_on_sheet(id);
    canvas.draw(tile_sheets_[theme], from, Rect::at(corner, from.size()), tint);
}

void Painter::shore(ThemeId theme, const Shore& shore, Point corner) {
    const PictureCache::Key key{
        PictureCache::Kind::Shore,
        {static_cast<int>(theme), shore.patch, shore.gaps, shore.phase.x, shore.phase.y}};
    const auto make = [&] { return canvas.upload(shore_of(grounds_[theme], catalog.themes[theme], shore)); };
    canvas.draw(pictures.get(key, make).texture, corner);
}

void Painter::ellipse(Point centre, Point size, Colour colour) {
    if (size.x < 1 || size.y < 1) return;
    const auto make = [&] { return canvas.upload(td::ellipse(size)); };
    canvas.draw(pictures.get({PictureCache::Kind::Ellipse, {size.x, size.y}}, make).texture,
                centre - size / 2, colour);
}

void Painter::ring(Point centre, Point size, Colour colour) {
    if (size.x < 1 || size.y < 1) return;
    const auto make = [&] { return canvas.upload(rim(td::ellipse(size))); };
    canvas.draw(pictures.get({PictureCache::Kind::Ring, {size.x, size.y}}, make).texture, centre - size / 2,
                colour);
}

void Painter::light(Point centre, int radius, Colour colour) {
    if (radius < 1) return;
    const auto make = [&] { return canvas.upload(light_bands(radius), Blend::Light); };
    const Texture& bands = pictures.get({PictureCache::Kind::Light, {radius}}, make).texture;
    canvas.draw(bands, centre - bands.size() / 2, colour);
}

void Painter::frame(Rect area, Colour colour) {
    canvas.fill({area.x, area.y, area.w, 1}, colour);
    canvas.fill({area.x, area.bottom() - 1, area.w, 1}, colour);
    canvas.fill({area.x, area.y + 1, 1, area.h - 2}, colour);
    canvas.fill({area.right() - 1, area.y + 1, 1, area.h - 2}, colour);
}

void Painter::panel(Rect area, Box style) {
    if (on_panel) on_panel(area);
    box(area, style);
}

void Painter::heading(std::string_view text, Point top, Colour colour) {
    if (text.empty()) return;
    headline.draw(text, top, colour, Align::Centre);
    const int apart = (headline.width(text) / 2) + 6;
    for (const bool right : {false, true}) {
        sprites.draw(
            {.clip = looks.flourish, .mirrored = right, .tint = Canvas::untinted.with_alpha(colour.a)},
            top + Point{right ? apart : -apart, 8});
    }
}

void Painter::portrait(const Sprite& sprite, Point centre) {
    sprites.draw(sprite, centre - sprites.extent(sprite.clip, {}).centre() * (sprite.large ? 2 : 1));
}

void Painter::veil(int alpha) {
    canvas.fill(canvas.bounds(), palette::ink.with_alpha(std::clamp(alpha, 0, 255)));
}

void Painter::iris(Point centre, int radius, int alpha) {
    const Rect all = canvas.bounds();
    const Colour dark = palette::ink.with_alpha(std::clamp(alpha, 0, 255));
    for (int y = 0; y < all.h; ++y) {
        const int square = (std::max(radius, 0) * radius) - ((y - centre.y) * (y - centre.y));
        const int half = static_cast<int>(std::sqrt(std::max(square, 0)));
        canvas.fill(Rect::between({0, y}, {centre.x - half, y + 1}), dark);
        canvas.fill(Rect::between({centre.x + half, y}, {all.w, y + 1}), dark);
    }
}

} // namespace td
