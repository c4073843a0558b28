#include "screens/page.hpp"

#include "view/palette.hpp"

namespace td {
namespace {

constexpr Rect back_button{page::body.x, page::foot_line - 3, 54, 13};

} // namespace

void page::draw(Painter& painter, std::string_view heading, Colour colour) {
    painter.panel(painter.canvas.bounds(), Box::Page);
    painter.heading(heading, {middle, heading_line - 6}, colour);
}

void page::draw_foot(Shell& shell, std::string_view hint) {
    Painter& painter = shell.painter;
    const Colour colour = is_hovered(shell.controls, back_button) ? palette::gold : palette::silver;
    const Point at{back_button.x + 1, foot_line};
    painter.font.draw(
        "Back", at + Point{draw_key(painter, shell.controls.label(Command::Back), at, colour), 0}, colour);
    painter.font.draw(hint, {body.right() - 1, foot_line}, palette::silver, Align::Right);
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

void draw_portrait(Painter& painter, Sprite sprite, Point centre) {
    const int scale = sprite.large ? 2 : 1;
    painter.sprites.draw(sprite, centre - painter.sprites.extent(sprite.clip, {}).centre() * scale);
}

Sprite carving(ClipId clip, Colour colour) {
    return {.clip = clip, .finish = Finish::Relief, .tint = colour};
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
            painter.font.draw("+" + std::to_string(icons.size()), {x + 2, y - 3}, palette::white);
    }
}

void draw_gallery(Painter& painter, ThemeId theme, Rect area, Colour tint) {
    constexpr std::array roles{TileRole::Ground, TileRole::Ground, TileRole::Face, TileRole::WallCore};
    Rng mason(Seed{index_of(theme)});
    for (const Point tile : Rect::at({}, (area.size() + Point{tile_size - 1, tile_size - 1}) / tile_size)) {
        const TileRole role = roles[std::min(tile.y, 3)];
        painter.tile(theme, mason.pick(painter.catalog.themes[theme].tiles[role]),
                     {area.x + (tile.x * tile_size), area.bottom() - ((tile.y + 1) * tile_size)}, tint);
    }
}

void draw_niche(Painter& painter, Rect area, Ticks age) {
    const Rect outer = painter.canvas.clip_area();
    painter.box(area, Box::Well);
    painter.canvas.clip(area.grown(-2).clipped(outer));
    painter.sprites.draw({painter.looks.niche, age}, {area.centre().x, area.bottom()});
    painter.canvas.clip(outer);
}

void draw_squared_paper(Painter& painter, Rect area, Colour dots) {
    constexpr Point square{12, 12};
    for (const Point dot : Rect::at({}, area.size() / square.x))
        painter.canvas.fill(Rect::at(area.corner() + dot * square.x + square / 2, {1, 1}), dots);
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
    painter.sprites.draw_box(painter.looks.boxes[Box::Key], cap, colour);
    painter.font.print(label, at + Point{3, -1}, palette::ink);
    return cap.w + 4;
}

} // namespace td
