#include "screens/workshop/gallery.hpp"

#include "view/palette.hpp"
#include "view/plan_view.hpp"

#include <fmt/core.h>

namespace td {

Gallery::Gallery(const Bench& bench, Rect window) : window_(window), first_(bench.seed) {
    for (int index = 0; index < count; ++index) {
        const Result<Floor>& floor = floors_.emplace_back(bench.build(first_ + index));
        if (floor) extent_ = Rect::at({}, extent_).joined(floor->tiles.bounds()).size();
    }
}

Rect Gallery::cell(int index) const {
    const Point size{window_.w / cells.x, window_.h / cells.y};
    return Rect::at(window_.corner() + Point{index % cells.x * size.x, index / cells.x * size.y}, size);
}

std::optional<Seed> Gallery::seed_at(Point pixel) const {
    for (int index = 0; index < count; ++index) {
        if (cell(index).contains(pixel)) return first_ + index;
    }
    return std::nullopt;
}

std::string Gallery::caption() const {
    double built = 0;
    std::size_t rooms = 0;
    int loops = 0;
    for (const Result<Floor>& floor : floors_) {
        if (!floor) continue;
        ++built;
        rooms += floor->rooms.size();
        loops += loops_of(*floor);
    }
    if (built == 0) return "No floor: " + floors_.front().error().cause;
    return fmt::format("Mean: {:.1f} rooms, {:.1f} loops. Click one to watch it.",
                       static_cast<double>(rooms) / built, loops / built);
}

void Gallery::draw(Painter& painter, std::optional<Point> pointer) const {
    for (int index = 0; index < count; ++index) {
        const Rect box = cell(index);
        const Rect picture{box.x + 2, box.y + 2, box.w - 4, box.h - Font::line_height - 3};
        const bool hovered = pointer && box.contains(*pointer);
        painter.frame(box, hovered ? palette::gold : palette::night);
        if (const Result<Floor>& floor = floors_[index]) {
            Projection projection = Projection::fitting(Rect::at({}, extent_), picture, 1);
            projection.focus = Vec::of(floor->tiles.bounds().centre());
            draw_plan(painter, *floor, projection);
        } else {
            painter.font.draw("failed", picture.centre(), palette::red, Align::Centre);
        }
        painter.font.draw(painter.font.shortened(std::to_string(number_of(first_ + index)), picture.w),
                          {box.centre().x, picture.bottom() + 2}, hovered ? palette::gold : palette::ash,
                          Align::Centre);
    }
}

} // namespace td
