#pragma once

// Small things that several screens draw.

#include "view/painter.hpp"

#include <span>

namespace td {

constexpr int icon_row_height = 17;
/// Centred rows of as many as fit, and then how many more there are.
void draw_icons(Painter& painter, std::span<const ClipId> icons, Rect area);
/// The same in as many slots as fill the area, empty ones too.
void draw_rack(Painter& painter, std::span<const ClipId> icons, Rect area);
/// A strip of wall and ground in a theme's tiles, as a backdrop. The last tile row may overhang the top.
void draw_gallery(Painter& painter, ThemeId theme, Rect area, Colour tint);
/// A lit recess in a wall, for a portrait to stand in.
void draw_niche(Painter& painter, Rect area, Ticks age);
void draw_squared_paper(Painter& painter, Rect area, Colour dots);
void draw_meter(Painter& painter, Rect area, int done, int whole);

/// Numbers under their names, spread across a parchment.
using Ledger = std::vector<std::pair<std::string_view, std::string>>;
constexpr int ledger_height = 22;
/// `line` gives its top and its width.
void draw_ledger(Painter& painter, const Ledger& ledger, Rect line);

} // namespace td
