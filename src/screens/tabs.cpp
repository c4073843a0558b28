#include "screens/tabs.hpp"

#include "screens/page.hpp"
#include "view/keycap.hpp"
#include "view/palette.hpp"

namespace td {

void Tabs::update(Shell& shell) {
    const Controls& controls = shell.controls;
    const std::size_t before = open_;
    if (controls.typed(Command::NextTab)) open_ = turned(open_, 1, titles_.size());
    if (controls.typed(Command::PreviousTab)) open_ = turned(open_, -1, titles_.size());
    for (std::size_t tab = 0; tab < titles_.size(); ++tab) {
        if (is_clicked(controls, box_of(tab))) open_ = tab;
    }
    if (open_ != before) shell.speaker.play(Cue::Map);
}

void Tabs::draw(Shell& shell) const {
    Painter& painter = shell.painter;
    const std::string next = shell.controls.label(Command::NextTab);
    draw_key(painter, shell.controls.label(Command::PreviousTab), {page::body.x + 1, page::heading_line},
             palette::ash);
    draw_key(painter, next, {page::body.right() - 1 - key_width(painter, next), page::heading_line},
             palette::ash);
    for (std::size_t tab = 0; tab < titles_.size(); ++tab) {
        const Rect box = box_of(tab);
        const Colour idle = is_hovered(shell.controls, box) ? palette::white : palette::ash;
        painter.font.draw(titles_[tab], {box.centre().x, page::heading_line},
                          tab == open_ ? palette::gold : idle, Align::Centre);
        if (tab == open_) painter.canvas.fill({box.x + 4, box.bottom() - 1, box.w - 8, 1}, palette::orange);
    }
}

Rect Tabs::box_of(std::size_t tab) const {
    constexpr int room_for_keys = 2 * 18;
    const int width = (page::body.w - room_for_keys) / static_cast<int>(titles_.size());
    return {page::body.x + (room_for_keys / 2) + (static_cast<int>(tab) * width), page::heading_line - 3,
            width, 14};
}

} // namespace td
