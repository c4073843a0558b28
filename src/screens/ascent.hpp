#pragma once

// What the ending shows as the heat rises from the furnace to the town.

#include "view/painter.hpp"

namespace td {

/// How far from `from` to `to` time has come, as a share of `whole`.
constexpr int share_between(Ticks now, Ticks from, Ticks to, int whole) {
    return whole * (std::clamp(now, from, to) - from) / (to - from);
}

/// One floor in section. As it warms its lamps light, and what lived in its dark runs for the edges.
void draw_storey(Painter& painter, const FloorSpec& spec, Rect area, Ticks warm_for);
/// Dawn behind roofs, whose windows light from the middle outward.
void draw_town(Painter& painter, int ground, Percent dawn);

} // namespace td
