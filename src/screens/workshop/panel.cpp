#include "screens/workshop/panel.hpp"

#include "view/palette.hpp"

namespace td {

Rect Panel::box_of(std::size_t row) const {
    const int place = static_cast<int>(row) - static_cast<int>(first_shown_);
    return {area_.x, area_.y + (place * row_height_), area_.w, row_height_};
}

int Panel::follow_pointer(const Controls& controls, std::size_t count) {
    const std::optional<Point> pointer = controls.pointer();
    if (!pointer || !area_.contains(*pointer)) return 0;
    const std::size_t row = first_shown_ + ((pointer->y - area_.y) / row_height_);
    if (row >= count) return 0;

    int by = 0;
    if (controls.pressed(Button::WheelUp)) by = 1;
    if (controls.pressed(Button::WheelDown)) by = -1;
    if (controls.pressed(Button::MouseLeft)) by = pointer->x < area_.centre().x ? -1 : 1;
    if (by != 0 || controls.pointer_moved()) chosen_ = row;
    return by;
}

void Panel::update(Shell& shell, const std::vector<Row>& rows) {
    const Controls& controls = shell.controls;
    row_height_ =
        std::clamp(area_.h / static_cast<int>(rows.size()), Font::line_height, Font::line_height + 2);
    const auto axis = [&](Command less, Command more) {
        return (controls.typed(more) ? 1 : 0) - (controls.typed(less) ? 1 : 0);
    };
    chosen_ = turned(std::min(chosen_, rows.size() - 1), axis(Command::RowUp, Command::RowDown), rows.size());
    const int by = follow_pointer(controls, rows.size()) + axis(Command::RowLeft, Command::RowRight);
    first_shown_ = std::clamp(first_shown_, std::max(chosen_ + 1, rows_shown()) - rows_shown(), chosen_);

    const Row& chosen = rows[chosen_];
    const bool confirmed =
        controls.pressed(Command::Confirm) || (by != 0 && controls.pressed(Button::MouseLeft));
    const auto keyed =
        std::ranges::find_if(rows, [&](const Row& row) { return row.key && controls.pressed(*row.key); });
    if (keyed != rows.end() || (confirmed && chosen.act)) {
        shell.speaker.play(Cue::MenuConfirm);
        (keyed != rows.end() ? *keyed : chosen).act();
    } else if (by != 0 && chosen.turn) {
        shell.speaker.play(Cue::MenuMove);
        chosen.turn(by > 0 ? 1 : -1);
    }
}

void Panel::draw(Painter& painter, const std::vector<Row>& rows) const {
    constexpr int margin = 7;
    Font& font = painter.font;
    for (std::size_t index = first_shown_; index < std::min(rows.size(), first_shown_ + rows_shown());
         ++index) {
        const Row& row = rows[index];
        const Rect box = box_of(index);
        const Point left{box.x + margin, box.centre().y - 4};
        const Point right{box.right() - margin, left.y};
        const bool chosen = index == chosen_;
        if (!row.turn && box.h > Font::line_height)
            painter.box({box.x + 2, box.y, box.w - 4, box.h}, Box::Slot);
        if (chosen) painter.canvas.fill(box, palette::umber);
        if (chosen && row.turn) {
            font.draw("<", left - Point{margin - 1, 0}, palette::orange);
            font.draw(">", right + Point{margin - 1, 0}, palette::orange, Align::Right);
        }
        const Colour resting = row.turn ? palette::silver : palette::sky;
        font.draw(row.label, left, chosen ? palette::gold : resting);
        const int room = right.x - left.x - font.width(row.label) - 3;
        font.draw(font.shortened(row.value, room), right, row.turn ? palette::cream : palette::gold,
                  Align::Right);
    }
}

} // namespace td
