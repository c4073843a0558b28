#pragma once

#include "screens/entry.hpp"
#include "screens/page.hpp"

namespace td {

/// The right-hand part of a page, where the chosen entry is shown in full.
constexpr Rect card_box{page::body.x + 190, page::body.y + 1, page::body.w - 190, page::body.h - 2};

/// Its picture, unlit if it has not been found. A partner stands `apart` pixels to one side, and the
/// entry as far to the other; none is shown if that is 0.
void draw_likeness(Painter& painter, const Entry& entry, Point centre, Ticks age, int apart,
                   bool large = false);

/// Returns how far down it drew, which is within the box for all of the game's own content.
int draw_card(Painter& painter, const Entry& entry, Ticks age);

} // namespace td
