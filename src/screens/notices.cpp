#include "screens/notices.hpp"

namespace td {

void Notices::tick() {
    if (waiting_.empty() || ++age_ < length()) return;
    waiting_.pop_front();
    age_ = 0;
}

void Notices::draw(Painter& painter) const {
    if (waiting_.empty()) return;
    constexpr int padding = 9;
    const Notice& notice = waiting_.front();
    const int indent = notice.icon ? 28 : 0;
    const std::vector<std::string> lines = painter.font.wrapped(notice.text, screen_size.x - 60 - indent);
    Point size{
        0, std::max((static_cast<int>(lines.size()) * Font::line_height) + (2 * padding) - 2, indent + 6)};
    for (const std::string& line : lines)
        size.x = std::max(size.x, painter.font.width(line) + indent + (2 * padding));

    const int hidden = std::max(10 - std::min(age_, length() - age_), 0) * 6;
    const Rect box = Rect::at({(screen_size.x - size.x) / 2, 2 - hidden}, size);
    painter.panel(box);
    if (notice.icon) painter.icon(*notice.icon, {box.x + 20, box.centre().y}, age_);
    Point at{box.x + padding + indent,
             box.centre().y + 1 - (static_cast<int>(lines.size()) * Font::line_height / 2)};
    for (const std::string& line : lines) {
        painter.font.draw(line, at, notice.colour);
        at.y += Font::line_height;
    }
}

Ticks Notices::length() const {
    constexpr Ticks a_letter = 3;
    return (2 * ticks_per_second) + (a_letter * static_cast<Ticks>(waiting_.front().text.size()));
}

} // namespace td
