#include "screens/page.hpp"

#include "view/palette.hpp"

namespace td {
namespace {

constexpr Rect back_button{page::body.x, page::foot_line - 3, 54, 13};

} // namespace

void page::draw(Painter& painter, std::string_view heading, Colour colour) {
    painter.veil(200);
    painter.panel(box);
    painter.heading(heading, {middle, heading_line - 4}, colour);
}

void page::draw_foot(Shell& shell, std::string_view hint) {
    Painter& painter = shell.painter;
    const Colour colour = is_hovered(shell.controls, back_button) ? palette::gold : palette::silver;
    const Point at{back_button.x + 1, foot_line};
    painter.font.draw(
        "Back", at + Point{draw_key(painter, shell.controls.label(Command::Back), at, colour), 0}, colour);
    painter.font.draw(hint, {body.right() - 1, foot_line}, palette::ash, Align::Right);
}

bool page::leave_if_asked(Shell& shell) {
    const Controls& controls = shell.controls;
    if (!controls.pressed(Command::Back) && !controls.pressed(Button::MouseRight) &&
        !is_clicked(controls, back_button))
        return false;
    shell.close_top();
    return true;
}

bool is_hovered(const Controls& controls, Rect area) {
    return controls.pointer() && area.contains(*controls.pointer());
}

bool is_clicked(const Controls& controls, Rect area) {
    return controls.pressed(Button::MouseLeft) && is_hovered(controls, area);
}

void draw_portrait(Painter& painter, Sprite sprite, Point centre, int scale) {
    sprite.stretch = Point{100, 100} * scale;
    painter.sprites.draw(sprite, centre - painter.sprites.extent(sprite.clip, {}).centre() * scale);
}

Sprite silhouette(ClipId clip, Colour colour) {
    return {.clip = clip, .finish = Finish::White, .tint = colour};
}

void draw_icons(Painter& painter, std::span<const ClipId> icons, Rect area) {
    constexpr int room_for_count = 20;
    const auto width_of = [&](ClipId icon) { return painter.sprites.extent(icon, {}).w + 2; };
    for (int y = area.y + (icon_row_height / 2); !icons.empty() && y < area.bottom(); y += icon_row_height) {
        const bool last_row = y + icon_row_height >= area.bottom();
        std::size_t count = 0;
        int width = 0;
        while (count < icons.size() &&
               width + width_of(icons[count]) <= area.w - (last_row ? room_for_count : 0))
            width += width_of(icons[count++]);

        int x = area.centre().x - (width / 2) - (last_row && count < icons.size() ? room_for_count / 2 : 0);
        for (const ClipId icon : icons.first(count)) {
            painter.icon(icon, {x + (width_of(icon) / 2), y});
            x += width_of(icon);
        }
        icons = icons.subspan(count);
        if (last_row && !icons.empty())
            painter.font.draw("+" + std::to_string(icons.size()), {x + 2, y - 3}, palette::ash);
    }
}

void draw_gallery(Painter& painter, ThemeId theme, Rect area, Colour tint) {
    constexpr int rows_of_ground = 2;
    Rng mason(Seed{index_of(theme)});
    for (const Point tile : Rect::at({}, (area.size() + Point{tile_size - 1, tile_size - 1}) / tile_size)) {
        const TileRole role = tile.y < rows_of_ground ? TileRole::Ground : TileRole::Face;
        painter.tile(theme, mason.pick(painter.catalog.themes[theme].tiles[role]),
                     {area.x + (tile.x * tile_size), area.bottom() - ((tile.y + 1) * tile_size)}, tint);
    }
}

void draw_meter(Painter& painter, Rect area, int done, int whole) {
    painter.canvas.fill(area, palette::ink);
    painter.canvas.fill({area.x, area.y, area.w * std::min(done, whole) / whole, area.h},
                        done >= whole ? palette::green : palette::orange);
}

int key_width(const Painter& painter, std::string_view label) {
    return painter.font.width(label) + 6;
}

int draw_key(Painter& painter, std::string_view label, Point at, Colour colour) {
    const Rect cap{at.x, at.y - 3, key_width(painter, label), 13};
    painter.canvas.fill(cap, palette::ink);
    painter.frame(cap, colour);
    painter.font.draw(label, at + Point{3, 0}, colour);
    return cap.w + 4;
}

} // namespace td
