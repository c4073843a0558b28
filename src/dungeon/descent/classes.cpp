#include "dungeon/descent/classes.hpp"

#include "core/flood.hpp"

#include <utility>

namespace td::descent {

ClassOdds class_odds(const DescentSettings& settings) {
    Weighted<CellClass> any;
    any.add(CellClass::A, settings.weight_a);
    any.add(CellClass::B, settings.weight_b);
    any.add(CellClass::C, settings.weight_c);
    any.add(CellClass::D, settings.weight_d);
    any.add(CellClass::Closed, settings.weight_closed);
    const auto opening = [](const Weighted<CellClass>& odds, Side side) {
        return odds.only([&](CellClass cell) { return opens(cell, side); });
    };

    ClassOdds odds;
    odds.set({Need::Nothing}, any);
    odds.set({Need::Across}, opening(any, Side::East));
    odds.set({Need::WayDown}, opening(any, Side::South));
    odds.set({Need::WayUp}, opening(any, Side::North));
    odds.set({Need::UpAndDown}, opening(opening(any, Side::North), Side::South));
    return odds;
}

Grid<Need> needs_of(const Path& path) {
    Grid<Need> needs(shaft.size(), Need::Nothing);
    for (std::size_t step = 0; step < path.size(); ++step) {
        const bool from_above = step > 0 && path[step - 1].y < path[step].y;
        const bool goes_down = step + 1 == path.size() || path[step + 1].y > path[step].y;
        if (from_above) {
            needs[path[step]] = goes_down ? Need::UpAndDown : Need::WayUp;
        } else {
            needs[path[step]] = goes_down ? Need::WayDown : Need::Across;
        }
    }
    return needs;
}

Classes draw_classes(const Grid<Need>& needs, const ClassOdds& odds, Rng& rng) {
    Classes classes(shaft.size());
    for (const Point cell : shaft) classes[cell] = odds.given(needs[cell]).draw(rng);
    return classes;
}

bool openings_meet(const Classes& classes, Point cell, Side side) {
    return opens(classes[cell], side) &&
           opens(classes.at_or(cell + step_to(side), CellClass::Closed), opposite(side));
}

std::vector<Point> cells_joined_to(const Classes& classes, Point start) {
    Grid<std::uint8_t> seen(shaft.size());
    seen[start] = 1;
    return flood(start, [&](Point cell, Point from) {
        return openings_meet(classes, from, side_of_step(cell - from)) && std::exchange(seen[cell], 1) == 0;
    });
}

} // namespace td::descent
