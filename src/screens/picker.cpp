#include "screens/picker.hpp"

#include "view/palette.hpp"

namespace td {

Picker::Picker(Rect area, Point cell, int count, int chosen)
    : area_(area), cell_(cell), shown_{area.w / cell.x, area.h / cell.y}, count_(count) {
    choose(chosen);
}

bool Picker::update(Shell& shell) {
    if (count_ == 0) return false;
    const int before = chosen_;
    follow_keys(shell.controls);
    const bool clicked = follow_mouse(shell.controls);
    if (chosen_ != before) shell.speaker.play(Cue::MenuMove);
    return clicked || shell.controls.pressed(Command::Confirm);
}

void Picker::choose(int index) {
    chosen_ = std::max(std::min(index, count_ - 1), 0);
    const int row = chosen_ / shown_.x;
    top_row_ = std::clamp(top_row_, row - shown_.y + 1, row);
}

void Picker::scroll_to(int row) {
    const int top = std::clamp(row, 0, std::max(row_count() - shown_.y, 0));
    choose(chosen_ + ((top - std::exchange(top_row_, top)) * shown_.x));
}

void Picker::follow_keys(const Controls& controls) {
    if (controls.typed(Command::MenuLeft)) choose(chosen_ - 1);
    if (controls.typed(Command::MenuRight)) choose(chosen_ + 1);
    if (controls.typed(Command::MenuUp) && chosen_ >= shown_.x) choose(chosen_ - shown_.x);
    if (controls.typed(Command::MenuDown) && chosen_ / shown_.x < row_count() - 1) choose(chosen_ + shown_.x);
    if (controls.pressed(Button::Home)) choose(0);
    if (controls.pressed(Button::End)) choose(count_ - 1);
}

bool Picker::follow_mouse(const Controls& controls) {
    if (controls.pressed(Button::WheelUp)) scroll_to(top_row_ - 1);
    if (controls.pressed(Button::WheelDown)) scroll_to(top_row_ + 1);
    if (!controls.pointer()) return false;

    const Point pointer = *controls.pointer();
    if (controls.held(Button::MouseLeft) && scroll_bar().grown(2).contains(pointer))
        scroll_to(((pointer.y - area_.y) * row_count() / area_.h) - (shown_.y / 2));

    const bool clicked = controls.pressed(Button::MouseLeft);
    if (!area_.contains(pointer) || !(clicked || controls.pointer_moved())) return false;
    const int row = top_row_ + ((pointer.y - area_.y) / cell_.y);
    const int index = (row * shown_.x) + ((pointer.x - area_.x) / cell_.x);
    if (index >= count_) return false;
    choose(index);
    return clicked;
}

void Picker::draw(Shell& shell, const std::function<void(int, Rect)>& fill) const {
    Canvas& canvas = shell.painter.canvas;
    const int first = top_row_ * shown_.x;
    for (int index = first; index < first + (shown_.x * shown_.y); ++index) {
        shell.painter.box(slot(index), Box::Slot, Canvas::untinted.with_alpha(index < count_ ? 255 : 70));
        if (index >= count_) {
            if (cell_.y > 2 * Font::line_height)
                shell.painter.icon(shell.painter.looks.vacancy, slot(index).centre());
            continue;
        }
        canvas.clip(slot(index));
        fill(index, slot(index));
        canvas.clip(std::nullopt);
    }
    if (count_ > 0) shell.painter.box(slot(chosen_).grown(1), Box::Chosen);
    if (row_count() <= shown_.y) return;

    const Rect bar = scroll_bar();
    const int length = std::max(bar.h * shown_.y / row_count(), 6);
    const Rect thumb{bar.x - 1, bar.y + ((bar.h - length) * top_row_ / (row_count() - shown_.y)), bar.w + 2,
                     length};
    shell.painter.box(bar.grown(1), Box::Well);
    shell.painter.box(thumb, Box::Button);
}

Rect Picker::slot(int index) const {
    const Point offset{index % shown_.x * cell_.x, ((index / shown_.x) - top_row_) * cell_.y};
    return Rect::at(area_.corner() + offset, cell_).grown(-1);
}

Rect Picker::scroll_bar() const {
    return {area_.right() + 2, area_.y + 1, 3, area_.h - 2};
}

} // namespace td
