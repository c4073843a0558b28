#include "bake/art/drawing.hpp"

namespace td {

Drawing Drawing::within(Rect area) const {
    Drawing result{Keys(area.size()), area.corner()};
    for (const Point p : area) result.keys[p - area.corner()] = at(p);
    return result;
}

Drawing layered(const Drawing& under, const Drawing& over) {
    Drawing result = under.within(under.bounds().joined(over.bounds()));
    for (const Point p : over.bounds()) {
        const char key = over.at(p);
        if (key != clear_key) result.keys[p - result.corner] = key == eraser_key ? clear_key : key;
    }
    return result;
}

Drawing outlined(const Drawing& drawing) {
    Drawing result = drawing.within(drawing.bounds().grown(1));
    for (const Point p : result.bounds()) {
        const auto painted = [&](Side side) { return drawing.at(p + step_to(side)) != clear_key; };
        if (drawing.at(p) == clear_key && std::ranges::any_of(all_sides, painted)) {
            result.keys[p - result.corner] = outline_key;
        }
    }
    return result;
}

Keys turned(const Keys& keys) {
    Keys result({keys.height(), keys.width()});
    for (const Point p : keys.bounds()) result[{keys.height() - 1 - p.y, p.x}] = keys[p];
    return result;
}

Keys completed(const Keys& half, int shared_columns) {
    Keys result({(2 * half.width()) - shared_columns, half.height()});
    result.paste(half, {});
    result.paste(half.mirrored(), {half.width() - shared_columns, 0});
    return result;
}

Keys resized(const Keys& keys, Point size) {
    // Sampling at the centres of cells keeps both edges.
    const auto source = [](int cell, int from, int to) { return ((2 * cell) + 1) * from / (2 * to); };
    Keys result(size);
    for (const Point p : result.bounds()) {
        result[p] = keys[{source(p.x, keys.width(), size.x), source(p.y, keys.height(), size.y)}];
    }
    return result;
}

} // namespace td
