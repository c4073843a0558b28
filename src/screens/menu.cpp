#include "screens/menu.hpp"

#include "view/palette.hpp"

namespace td {

void Menu::update(Shell& shell) {
    const Controls& controls = shell.controls;
    const std::size_t count = choices_.size();
    const std::size_t before = chosen_;
    if (controls.typed(Command::MenuDown)) chosen_ = turned(chosen_, 1, count);
    if (controls.typed(Command::MenuUp)) chosen_ = turned(chosen_, -1, count);

    bool confirmed = controls.pressed(Command::Confirm);
    const bool clicked = controls.pressed(Button::MouseLeft);
    for (std::size_t index = 0; index < count && controls.pointer(); ++index) {
        if (!row(index).contains(*controls.pointer()) || !(clicked || controls.pointer_moved())) continue;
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
        const Point at{top_.x, row(index).y + 3};
        painter.font.draw(label, at, index == chosen_ ? palette::gold : palette::silver, Align::Centre);
        if (index != chosen_) continue;
        const int apart = (painter.font.width(label) / 2) + 8 + (shell.clock / 20 % 2);
        painter.font.draw(">", at - Point{apart, 0}, palette::orange, Align::Centre);
        painter.font.draw("<", at + Point{apart, 0}, palette::orange, Align::Centre);
    }
}

Rect Menu::row(std::size_t index) const {
    constexpr int width = 130;
    return {top_.x - (width / 2), top_.y + (static_cast<int>(index) * row_height), width, row_height};
}

} // namespace td
