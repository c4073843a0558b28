#include "screens/menu.hpp"

#include "screens/page.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

/// The chosen line is lit by a flame at each end.
void draw_glow(Painter& painter, Point centre, int width, Ticks clock) {
    const int half = (width / 2) + 9;
    for (const int beyond : {-4, 5, 12})
        painter.canvas.fill({centre.x - half - beyond, centre.y - 5, 2 * (half + beyond), 12},
                            palette::red.with_alpha(36));
    for (const int side : {-1, 1})
        painter.icon(painter.looks.menu_flame, centre + Point{side * half, 0}, clock + (side * 9) + 9);
}

} // namespace

Menu::Menu(std::vector<Choice> choices, Point top, int width, const std::function<Point(int)>& offset)
    : choices_(std::move(choices)) {
    for (int index = 0; index < std::ssize(choices_); ++index)
        places_.push_back(Rect::at(top + offset(index) - Point{width / 2, 0}, {width, row_height}));
}

Menu Menu::column(std::vector<Choice> choices, Point top) {
    return {std::move(choices), top, 130, [](int index) { return Point{0, index * row_height}; }};
}

Menu Menu::row(std::vector<Choice> choices, Point top) {
    constexpr int width = 96;
    const int last = static_cast<int>(choices.size()) - 1;
    return {std::move(choices), top, width,
            [&](int index) { return Point{((2 * index) - last) * width / 2, 0}; }};
}

Menu Menu::two_columns(std::vector<Choice> choices, Point top) {
    constexpr int width = 104;
    constexpr int gap = 5;
    const int rows = static_cast<int>(choices.size()) / 2;
    return {std::move(choices), top, width, [&](int index) {
                if (index == 0) return Point{};
                return Point{index <= rows ? -width / 2 : width / 2,
                             gap + ((((index - 1) % rows) + 1) * row_height)};
            }};
}

void Menu::update(Shell& shell) {
    const Controls& controls = shell.controls;
    const std::size_t count = choices_.size();
    const std::size_t before = chosen_;
    if (controls.typed(Command::MenuDown)) chosen_ = turned(chosen_, 1, count);
    if (controls.typed(Command::MenuUp)) chosen_ = turned(chosen_, -1, count);
    if (controls.typed(Command::MenuRight)) chosen_ = beside(1);
    if (controls.typed(Command::MenuLeft)) chosen_ = beside(-1);

    bool confirmed = controls.pressed(Command::Confirm);
    const bool clicked = controls.pressed(Button::MouseLeft);
    for (std::size_t index = 0; index < count; ++index) {
        if (!is_hovered(controls, places_[index]) || !(clicked || controls.pointer_moved())) continue;
        chosen_ = index;
        confirmed = confirmed || clicked;
    }

    if (confirmed) {
        shell.speaker.play(Cue::MenuConfirm);
        choices_[chosen_].act(shell);
    } else if (chosen_ != before) {
        shell.speaker.play(Cue::MenuMove);
    }
}

void Menu::draw(Shell& shell) const {
    Painter& painter = shell.painter;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        const std::string& label = choices_[index].label;
        const Point at{places_[index].centre().x, places_[index].y + 3};
        if (index == chosen_) draw_glow(painter, at + Point{0, 3}, painter.font.width(label), shell.clock);
        painter.font.draw(label, at, index == chosen_ ? palette::yellow : palette::silver, Align::Centre);
    }
}

Rect Menu::extent(const Font& font) const {
    const auto label_box = [&](std::size_t index) {
        const int width = font.width(choices_[index].label);
        return Rect{places_[index].centre().x - (width / 2), places_[index].y, width, row_height};
    };
    Rect all = label_box(0);
    for (std::size_t index = 1; index < choices_.size(); ++index) all = all.joined(label_box(index));
    return all;
}

std::size_t Menu::beside(int way) const {
    std::size_t next = turned(chosen_, way, places_.size());
    while (places_[next].y != places_[chosen_].y) next = turned(next, way, places_.size());
    return next;
}

} // namespace td
