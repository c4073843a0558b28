#include "screens/dialog.hpp"

#include "screens/page.hpp"
#include "screens/screens.hpp"
#include "screens/widgets.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

constexpr int margin = 12;
constexpr int line_height = Font::line_height + 1;
constexpr int heading_height = 22;

int heading_top(const Dialog::Content& content) {
    constexpr int portrait_height = 58;
    return margin + (content.portrait ? portrait_height : 0);
}

int text_height(const Dialog::Content& content) {
    return heading_top(content) + heading_height + (static_cast<int>(content.lines.size()) * line_height) + 5;
}

int height_of(const Dialog::Content& content) {
    return text_height(content) + (static_cast<int>(content.choices.size()) * Menu::row_height) + margin - 2;
}

} // namespace

Dialog::Dialog(const Content& content)
    : content_(content), top_((screen_size.y - height_of(content)) / 2),
      menu_(Menu::column(content.choices, {screen_size.x / 2, top_ + text_height(content)})) {}

Rect Dialog::box(const Painter& painter) const {
    int width = std::max(content_.least_width, painter.headline.width(content_.heading));
    for (const std::string& line : content_.lines) width = std::max(width, painter.font.width(line));
    width += 3 * margin;
    return {(screen_size.x / 2) - (width / 2), top_, width, height_of(content_)};
}

Rect Dialog::menu_area(const Painter& painter) const {
    const Rect inside = box(painter).grown(-margin);
    return Rect::between({inside.x, top_ + text_height(content_)}, inside.corner() + inside.size());
}

void Dialog::draw(Shell& shell, Fixed /*fraction*/) const {
    constexpr int middle = screen_size.x / 2;
    Painter& painter = shell.painter;
    painter.veil(140);
    painter.panel(box(painter), Box::Page);
    int y = top_ + heading_top(content_);
    if (content_.portrait) {
        const Rect frame = Rect::between({middle - 70, top_ + 9}, {middle + 70, y - 3});
        draw_niche(painter, frame, shell.clock);
        painter.portrait({.clip = *content_.portrait, .age = shell.clock, .large = true}, frame.centre());
    }
    painter.headline.draw(content_.heading, {middle, y}, content_.colour, Align::Centre);
    y += heading_height;
    for (const std::string& line : content_.lines) {
        painter.font.draw(line, {middle, std::exchange(y, y + line_height)}, palette::tan, Align::Centre);
    }
    menu_.draw(shell);
}

Menu::Choice going_back(std::string label) {
    return {std::move(label), [](Shell& shell) { shell.stack.pop(); }};
}

Menu::Choice back_to_real_run(Session& session) {
    return {"Back to your run", [&session](Shell& shell) {
                session.return_to_real_run();
                shell.stack.pop();
            }};
}

std::optional<Menu::Choice> back_to_workshop(const Shell& shell) {
    if (shell.stack.first().name() != workshop_name) return std::nullopt;
    return Menu::Choice{"Back to the workshop", [](Shell& later) { later.stack.pop_to_first(); }};
}

} // namespace td
