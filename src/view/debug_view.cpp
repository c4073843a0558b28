#include "view/debug_view.hpp"

#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "view/palette.hpp"
#include "view/plan_view.hpp"

#include <fmt/core.h>

namespace td {
namespace {

Rect box_round(Point centre, Point half) {
    return Rect::at(centre - half, half * 2);
}

void draw_sorted_box(Painter& painter, Rect box) {
    painter.frame(box, palette::green);
    painter.canvas.fill({box.x - 3, box.bottom() - 1, box.w + 6, 1}, palette::yellow);
}

void draw_circle(Painter& painter, Point centre, Fixed radius) {
    painter.ellipse(centre, Point{2, 2} * radius.round(), palette::red.with_alpha(120));
}

void draw_boxes(const Frame& frame) {
    const World& world = frame.world;
    Painter& painter = frame.painter;
    for (const Point tile : frame.tiles(0)) {
        const bool in_the_way = world.map.at(tile) != Obstacle::None && world.areas.at(tile);
        if (in_the_way) painter.frame(frame.place(Rect::at(tile, {1, 1})), palette::blue.with_alpha(120));
    }
    for (const Prop& prop : world.props) {
        if (!prop.gone && frame.catalog.props[prop.kind].stature != Stature::Flat)
            draw_sorted_box(painter, frame.place(prop.tiles));
    }
    for (const Enemy& enemy : world.enemies) {
        const EnemyKind& kind = frame.catalog.enemies[enemy.kind];
        draw_circle(painter, frame.place(heart_of(frame.catalog, enemy)), kind.radius);
        draw_sorted_box(painter, box_round(frame.place(enemy), feet_of(kind)));
    }
    for (const Shot& shot : world.shots)
        draw_circle(painter, frame.place(shot), frame.catalog.projectiles[shot.kind].radius);
    draw_sorted_box(painter, box_round(frame.place(world.hero), feel::hero_feet));
    painter.frame(box_round(frame.place(world.hero), Point{1, 1} * feel::hero_hurt_reach), palette::red);
}

} // namespace

void draw_debug_view(const Frame& frame, const Chart& chart, const FrameTimes& times) {
    const World& world = frame.world;
    Painter& painter = frame.painter;
    draw_boxes(frame);

    constexpr Rect map_box{screen_size.x - 132, room_inset.y + 2, 128, 92};
    const Projection projection = Projection::fitting(world.map.bounds(), map_box.grown(-2), 1);
    painter.canvas.fill(map_box, palette::ink.with_alpha(215));
    chart.draw_areas(painter, world, projection, true);
    draw_graph(painter, world.floor, projection);

    const std::array lines{
        fmt::format("tick {:.2f}  draw {:.2f}  frame {:.1f} ms", times.tick.count(), times.draw.count(),
                    times.frame.count()),
        fmt::format("tick {}  enemies {}  shots {}", world.tick, world.enemies.size(), world.shots.size()),
        fmt::format("{} {}", name_of(world.floor.generator), world.floor.flow),
    };
    Point at = room_inset + Point{4, 4};
    for (const std::string& line : lines)
        painter.font.draw(line, std::exchange(at, at + Point{0, Font::line_height}), palette::white);
}

} // namespace td
