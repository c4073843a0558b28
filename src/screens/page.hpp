#pragma once

// What the screens that fill the picture have in common.

#include "screens/screen.hpp"
#include "view/palette.hpp"

namespace td {

/// A panel as large as the screen: a heading, a body, and a foot with a hint and the way back.
namespace page {

constexpr Rect box{6, 4, screen_size.x - 12, screen_size.y - 8};
constexpr int heading_line = box.y + 10;
constexpr Rect body{box.x + 10, box.y + 24, box.w - 20, 156};
constexpr int foot_line = body.bottom() + 9;
constexpr int middle = screen_size.x / 2;

void draw(Painter& painter, std::string_view heading, Colour colour = palette::cream);
void draw_foot(Shell& shell, std::string_view hint);
/// Pops the screen on Back, a right click or a click on the foot's button, and says whether it did.
bool leave_if_asked(Shell& shell);

} // namespace page

bool is_hovered(const Controls& controls, Rect area);
bool is_clicked(const Controls& controls, Rect area);

} // namespace td
