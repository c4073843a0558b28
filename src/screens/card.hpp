#pragma once

#include "screens/entry.hpp"
#include "screens/page.hpp"

namespace td {

/// The right-hand part of a page, where the chosen entry is shown in full.
constexpr Rect card_box{page::body.x + 190, page::body.y + 1, page::body.w - 190, page::body.h - 2};

/// What has not been found is a silhouette of that colour.
Sprite sprite_of(const Entry& entry, Ticks age, Colour shadow);

/// Returns how far down it drew, which is within the box for all of the game's own content.
int draw_card(Painter& painter, const Entry& entry, Ticks age);

} // namespace td
