#include "screens/browser.hpp"

#include "screens/card.hpp"
#include "screens/widgets.hpp"

namespace td {
namespace {

constexpr Rect shelf_box{page::body.x, page::body.y, 180, page::body.h};
/// By layout.
constexpr std::array<Point, 6> shelf_cells{
    {{36, 31}, {90, 78}, {shelf_box.w, 31}, {60, 31}, {60, 39}, {45, 39}}};

void draw_slot(Painter& painter, const Entry& entry, Rect slot, Browser::Layout layout, Ticks age) {
    constexpr int icon_width = 32;
    const bool row = layout == Browser::Layout::Rows;
    const bool pair = layout == Browser::Layout::Pairs;
    const Rect picture{slot.x, slot.y, row ? icon_width : slot.w, slot.h};
    painter.canvas.clip(picture.grown(-1));
    // What is too tall loses its feet, and not its face.
    const int sunk = std::max(painter.sprites.extent(entry.icon, {}).h - picture.h, 0) / 2;
    draw_likeness(painter, entry, picture.centre() + Point{0, sunk}, age, pair ? 15 : 0,
                  layout >= Browser::Layout::Weapons);
    if (!row) return;
    painter.canvas.clip(slot);
    const Point at{picture.right() + 1, slot.y + 4};
    const int room = slot.right() - at.x - 2;
    painter.font.draw(painter.font.shortened(entry.name, room), at, entry.colour);
    painter.font.draw(painter.font.shortened(entry.kind, room), at + Point{0, Font::line_height},
                      palette::silver);
    if (entry.progress)
        draw_meter(painter, {at.x, slot.bottom() - 4, room, 2}, entry.progress->done, entry.progress->whole);
}

std::vector<std::string> titles_of(const std::vector<Browser::Shelf>& shelves) {
    std::vector<std::string> titles(shelves.size());
    std::ranges::transform(shelves, titles.begin(), &Browser::Shelf::title);
    return titles;
}

} // namespace

Browser::Browser(std::string_view name, std::vector<Shelf> shelves)
    : name_(name), shelves_(std::move(shelves)), tabs_(titles_of(shelves_)) {
    for (const Shelf& shelf : shelves_)
        pickers_.emplace_back(shelf_box, shelf_cells[index_of(shelf.layout)],
                              static_cast<int>(shelf.entries.size()));
}

void Browser::update(Shell& shell) {
    if (page::leave_if_asked(shell)) return;
    if (shelves_.size() > 1) tabs_.update(shell);
    pickers_[tabs_.open()].update(shell);
}

void Browser::draw(Shell& shell, Fixed /*fraction*/) const {
    Painter& painter = shell.painter;
    const Shelf& shelf = shelves_[tabs_.open()];
    const Picker& picker = pickers_[tabs_.open()];
    page::draw(painter, shelves_.size() == 1 ? shelf.title : "");
    if (shelves_.size() > 1) tabs_.draw(shell);
    picker.draw(shell, [&](int index, Rect slot) {
        draw_slot(painter, shelf.entries[index], slot, shelf.layout,
                  index == picker.chosen() ? shell.clock : 0);
    });
    if (shelf.entries.empty()) {
        painter.box(card_box, Box::Parchment);
        painter.font.print("Nothing yet", card_box.centre(), palette::umber, Align::Centre);
    } else {
        draw_card(painter, shelf.entries[picker.chosen()], shell.clock);
    }
    page::draw_foot(shell, shelf.note);
    Point at{card_box.x + 12, page::foot_line};
    for (const auto& [icon, count] : shelf.counts) {
        painter.icon(icon, at + Point{0, 3});
        painter.font.draw(std::to_string(count), at + Point{8, 0}, palette::white);
        at.x += card_box.w / static_cast<int>(shelf.counts.size());
    }
}

} // namespace td
