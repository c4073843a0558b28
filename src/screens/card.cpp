#include "screens/card.hpp"

#include "screens/widgets.hpp"

namespace td {
namespace {

constexpr int gauges_width = 62;

void draw_gauges(Painter& painter, std::span<const Entry::Gauge> gauges, Rect area) {
    constexpr int line = 12;
    painter.box(area, Box::Well);
    Point at{area.x + 4, area.centre().y + 2 - (static_cast<int>(gauges.size()) * line / 2)};
    for (const auto& [name, lit] : gauges) {
        painter.font.draw(name, at, palette::silver);
        for (int pip = 0; pip < Entry::Gauge::pips; ++pip)
            painter.canvas.fill({at.x + 26 + (5 * pip), at.y, 4, 7},
                                pip < lit ? palette::gold : palette::slate);
        at.y += line;
    }
}

/// The rest of the page is ruled, and an entry that has not been found is written there, under seal.
void draw_rules(Painter& painter, Rect area, bool written) {
    for (int y = area.y + 8, line = 0; y + 2 < area.bottom(); y += Font::line_height, ++line) {
        painter.canvas.fill({area.x, y, area.w, 1}, palette::bronze.with_alpha(60));
        if (written) painter.sprites.draw({painter.looks.script, line}, {area.x + 2, y - 1});
    }
    if (written) painter.icon(painter.looks.seal, area.centre());
}

/// A slice of each floor, lit as far as the run came, with the hero on the last and its killer beyond.
void draw_descent(Painter& painter, const Entry& entry, Rect area, Ticks age) {
    const Catalog& catalog = painter.catalog;
    const Rect inside = area.grown(-1);
    const int width = inside.w / static_cast<int>(catalog.floors.size());
    painter.box(area, Box::Well);
    Point feet = inside.centre();
    int x = inside.x;
    for (const int number : catalog.floor_numbers()) {
        const Rect slice{std::exchange(x, x + width), inside.y, width - 1, inside.h};
        painter.canvas.clip(slice);
        draw_gallery(painter, catalog.floor(number)->theme, {slice.x, slice.y, slice.w, 3 * tile_size},
                     number <= entry.depth ? Canvas::untinted : palette::silver);
        if (number != entry.depth)
            painter.font.draw(std::to_string(number), {slice.centre().x, slice.bottom() - 16},
                              number < entry.depth ? palette::gold : palette::ash, Align::Centre);
        if (number == entry.depth) feet = {slice.centre().x, slice.bottom() - 5};
    }
    painter.canvas.clip(inside);
    painter.light(feet, 30, palette::orange);
    if (entry.killer) {
        const bool to_the_right = feet.x < inside.centre().x;
        const Rect figure = painter.sprites.extent(*entry.killer, feet);
        painter.sprites.draw(
            {*entry.killer, age, to_the_right},
            feet + Point{(to_the_right ? 1 : -1) * ((figure.w / 2) + 12), std::max(inside.y - figure.y, 0)});
    }
    painter.sprites.draw({entry.icon, age}, feet);
    painter.canvas.clip(card_box);
}

} // namespace

void draw_likeness(Painter& painter, const Entry& entry, Point centre, Ticks age, int apart, bool large) {
    const auto put = [&](ClipId clip, int aside) {
        // A goal shows what it is worth.
        Sprite sprite{.clip = clip, .age = age, .large = large};
        const bool hidden = !entry.known && !entry.progress;
        if (hidden) sprite.finish = Finish::Unlit;
        painter.portrait(sprite, centre + Point{aside, 0});
        if (hidden && !entry.partner)
            painter.font.print("?", centre + Point{0, -2}, palette::bronze, Align::Centre);
    };
    if (!entry.partner || apart == 0) return put(entry.icon, 0);
    put(entry.icon, -apart);
    put(*entry.partner, apart);
    painter.font.draw("+", centre + Point{0, -3}, palette::green, Align::Centre);
}

int draw_card(Painter& painter, const Entry& entry, Ticks age) {
    constexpr int least_height = 46;
    constexpr Rect inside = card_box.grown(-4);
    painter.box(card_box, Box::Parchment);
    painter.canvas.clip(card_box);

    const Rect figure = painter.sprites.extent(entry.icon, {});
    const bool large = figure.h <= 28;
    // A long text leaves the picture no more than it must have.
    const int wanted = entry.facts.size() > 2 || !entry.gear.empty() ? 0 : (figure.h * (large ? 2 : 1)) + 4;
    Rect niche{inside.x, inside.y, inside.w, std::max(wanted, least_height)};
    if (!entry.gauges.empty()) {
        niche.w -= gauges_width + 1;
        draw_gauges(painter, entry.gauges, {niche.right() + 1, niche.y, gauges_width, niche.h});
    }
    if (entry.depth) {
        draw_descent(painter, entry, niche, age);
    } else {
        draw_niche(painter, niche, age);
        draw_likeness(painter, entry, niche.centre(), age, 25, large && 2 * figure.h <= niche.h);
    }

    // The fullest cards have no line to spare.
    const int margins = entry.facts.size() > 4 || entry.partner ? 4 : 10;
    int y = niche.bottom() + 3;
    const auto write = [&](std::string_view text, Colour colour, int gap) {
        for (const std::string& line : painter.font.wrapped(text, inside.w - margins)) {
            painter.font.print(line, {inside.centre().x, y}, colour, Align::Centre);
            y += Font::line_height;
        }
        if (!text.empty()) y += gap;
    };
    write(entry.name, palette::blood, 0);
    if (entry.ledger.empty()) write(entry.kind, palette::umber, 0);
    painter.canvas.fill({inside.x + 20, y, inside.w - 40, 1}, palette::bronze);
    y += 3;
    if (!entry.ledger.empty()) {
        draw_ledger(painter, entry.ledger, {inside.x, y + 1, inside.w, ledger_height});
        y += ledger_height + 2;
    }
    write(entry.text, palette::ink, 3);
    for (const std::string& fact : entry.facts) write(fact, palette::umber, 0);
    if (entry.gear.empty()) {
        draw_rules(painter, Rect::between({inside.x + 3, y}, {inside.right() - 3, inside.bottom()}),
                   !entry.known && !entry.progress);
    } else {
        const Rect rest{inside.x, y + 1, inside.w,
                        std::max((card_box.bottom() - y - 1) / icon_row_height, 1) * icon_row_height};
        draw_icons(painter, entry.gear, rest);
        y = rest.bottom();
    }
    painter.canvas.clip(std::nullopt);
    return y;
}

} // namespace td
