#pragma once

#include "view/painter.hpp"

namespace td {

/// A key's name on a keycap. Returns the width taken, which is the cap's and `key_gap`.
int draw_key(Painter& painter, std::string_view label, Point at, Colour colour);
int key_width(const Painter& painter, std::string_view label);
constexpr int key_gap = 4;

} // namespace td
