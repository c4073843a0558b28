#include "screens/widgets.hpp"

#include "view/palette.hpp"

namespace td {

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

void draw_rack(Painter& painter, std::span<const ClipId> icons, Rect area) {
    const Point count{area.w / 25, area.h / 19};
    const Point cell{area.w / count.x, area.h / count.y};
    const Rect slots = Rect::at({}, count);
    std::size_t index = 0;
    for (const Point place : slots) {
        const Rect slot =
            Rect::at(area.corner() + Point{place.x * cell.x, place.y * cell.y}, cell - Point{1, 1});
        painter.box(slot, Box::Slot, Canvas::untinted.with_alpha(index < icons.size() ? 255 : 110));
        if (place == count - Point{1, 1} && index + 1 < icons.size()) {
            painter.font.draw("+" + std::to_string(icons.size() - index), slot.centre() - Point{0, 4},
                              palette::white, Align::Centre);
        } else if (index < icons.size()) {
            painter.icon(icons[index], slot.centre());
        }
        ++index;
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

void draw_ledger(Painter& painter, const Ledger& ledger, Rect line) {
    const auto width_of = [&](const Ledger::value_type& column) {
        return std::max(painter.font.width(column.first), painter.font.width(column.second));
    };
    int spare = line.w;
    for (const auto& column : ledger) spare -= width_of(column);
    const int gap = spare / static_cast<int>(ledger.size());
    int x = line.x + (gap / 2);
    for (const auto& column : ledger) {
        const Point top{x + (width_of(column) / 2), line.y};
        if (&column != &ledger.front())
            painter.canvas.fill({x - (gap / 2) - 1, line.y, 1, ledger_height - 3}, palette::tan);
        painter.font.print(column.first, top, palette::umber, Align::Centre);
        painter.font.print(column.second, top + Point{0, Font::line_height + 1}, palette::blood,
                           Align::Centre);
        x += width_of(column) + gap;
    }
}

} // namespace td
