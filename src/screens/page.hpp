#pragma once

// What the screens that fill the picture have in common.

#include "screens/screen.hpp"
#include "view/palette.hpp"

#include <span>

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

/// Like Painter::icon, for any sprite.
void draw_portrait(Painter& painter, Sprite sprite, Point centre);
/// Turns a sprite to stone, for what has not been found yet.
Sprite carving(ClipId clip, Colour colour);
constexpr int icon_row_height = 17;
/// Centred rows of as many as fit, and then how many more there are.
void draw_icons(Painter& painter, std::span<const ClipId> icons, Rect area);
/// A strip of wall and ground in a theme's tiles, as a backdrop. The last tile row may overhang the top.
void draw_gallery(Painter& painter, ThemeId theme, Rect area, Colour tint);
/// A lit recess in a wall, for a portrait to stand in.
void draw_niche(Painter& painter, Rect area, Ticks age);
void draw_squared_paper(Painter& painter, Rect area, Colour dots);
void draw_meter(Painter& painter, Rect area, int done, int whole);
/// A key's name on a keycap. Returns the width taken.
int draw_key(Painter& painter, std::string_view label, Point at, Colour colour);
int key_width(const Painter& painter, std::string_view label);

} // namespace td
