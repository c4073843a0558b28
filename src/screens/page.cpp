#include "screens/page.hpp"

#include "view/keycap.hpp"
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

} // namespace td
