#include "screens/browser.hpp"

#include "screens/card.hpp"

namespace td {
namespace {

constexpr Rect shelf_box{page::body.x, page::body.y, 180, page::body.h};
/// By layout.
constexpr std::array<Point, 3> shelf_cells{{{30, 26}, {90, 78}, {shelf_box.w, 26}}};

void draw_slot(Painter& painter, const Entry& entry, Rect slot, Browser::Layout layout, Ticks age) {
    constexpr int icon_width = 28;
    const bool row = layout == Browser::Layout::Rows;
    const Rect picture{slot.x, slot.y, row ? icon_width : slot.w, slot.h};
    painter.canvas.clip(picture);
    draw_portrait(painter, sprite_of(entry, age, palette::ink), picture.centre());
    if (!row) return;
    painter.canvas.clip(slot);
    const Point at{picture.right() + 2, slot.y + 2};
    const int room = slot.right() - at.x - 2;
    painter.font.draw(painter.font.shortened(entry.name, room), at, entry.colour);
    painter.font.draw(painter.font.shortened(entry.kind, room), at + Point{0, Font::line_height},
                      palette::ash);
    if (entry.progress)
        draw_meter(painter, {at.x, slot.bottom() - 2, room, 1}, entry.progress->done, entry.progress->whole);
}

} // namespace

Browser::Browser(std::string_view name, std::vector<Shelf> shelves)
    : name_(name), shelves_(std::move(shelves)) {
    for (const Shelf& shelf : shelves_)
        pickers_.emplace_back(shelf_box, shelf_cells[index_of(shelf.layout)],
                              static_cast<int>(shelf.entries.size()));
}

void Browser::update(Shell& shell) {
    if (page::leave_if_asked(shell)) return;
    const Controls& controls = shell.controls;
    const std::size_t before = open_;
    if (controls.typed(Command::NextTab)) open_ = turned(open_, 1, shelves_.size());
    if (controls.typed(Command::PreviousTab)) open_ = turned(open_, -1, shelves_.size());
    for (std::size_t shelf = 0; shelf < shelves_.size(); ++shelf) {
        if (is_clicked(controls, tab(shelf))) open_ = shelf;
    }
    if (open_ != before) shell.speaker.play(Cue::Map);
    pickers_[open_].update(shell);
}

void Browser::draw(Shell& shell, Fixed /*fraction*/) const {
    Painter& painter = shell.painter;
    const Shelf& shelf = shelves_[open_];
    const Picker& picker = pickers_[open_];
    page::draw(painter, shelves_.size() == 1 ? shelf.title : "");
    if (shelves_.size() > 1) draw_tabs(shell);
    picker.draw(shell, [&](int index, Rect slot) {
        draw_slot(painter, shelf.entries[index], slot, shelf.layout,
                  index == picker.chosen() ? shell.clock : 0);
    });
    if (shelf.entries.empty()) {
        painter.canvas.fill(card_box, palette::ink);
        painter.font.draw("Nothing yet", card_box.centre(), palette::ash, Align::Centre);
    } else {
        draw_card(painter, shelf.entries[picker.chosen()], shell.clock);
    }
    page::draw_foot(shell, shelf.note);
}

Rect Browser::tab(std::size_t shelf) const {
    constexpr int room_for_keys = 2 * 14;
    const int width = (page::body.w - room_for_keys) / static_cast<int>(shelves_.size());
    return {page::body.x + (room_for_keys / 2) + (static_cast<int>(shelf) * width), page::heading_line - 3,
            width, 14};
}

void Browser::draw_tabs(Shell& shell) const {
    Painter& painter = shell.painter;
    draw_key(painter, label_of(Command::PreviousTab), {page::body.x + 1, page::heading_line}, palette::ash);
    draw_key(painter, label_of(Command::NextTab), {page::body.right() - 11, page::heading_line},
             palette::ash);
    for (std::size_t shelf = 0; shelf < shelves_.size(); ++shelf) {
        const Rect box = tab(shelf);
        const Colour idle = is_hovered(shell.controls, box) ? palette::white : palette::ash;
        painter.font.draw(shelves_[shelf].title, {box.centre().x, page::heading_line},
                          shelf == open_ ? palette::gold : idle, Align::Centre);
        if (shelf == open_) painter.canvas.fill({box.x + 4, box.bottom() - 1, box.w - 8, 1}, palette::orange);
    }
}

} // namespace td
