#pragma once

// Floors as flat plans at any scale, finished or in the making.

#include "dungeon/observer.hpp"
#include "view/chart.hpp"

namespace td {

/// What each is shown as on a plan.
Colour colour_of(RoomKind kind);
Colour colour_of(Gate gate);

/// A line for each link, in its gate's colour, and a dot for each room, in its kind's.
void draw_graph(Painter& painter, const Floor& floor, const Projection& projection);

/// The tiles that hold all of it.
Rect bounds_of(const Sketch& sketch);

void draw_sketch(Painter& painter, const Sketch& sketch, const Projection& projection);

/// Tiles, special rooms, gates and markers: as much as the scale has room for.
void draw_plan(Painter& painter, const Floor& floor, const Projection& projection);

constexpr int plan_legend_height = 11;
/// What a plan's dots stand for, along the foot of an area.
void draw_plan_legend(Painter& painter, Rect area);

} // namespace td
