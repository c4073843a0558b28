#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "view/figures.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

Sprite sprite_of(const Frame& frame, const Enemy& enemy) {
    constexpr Ticks flinch = 8;
    constexpr Ticks growing = 8;
    const EnemyKind& kind = frame.catalog.enemies[enemy.kind];
    const EnemyState& state = state_of(frame.catalog, enemy);
    const Ticks since_hit = frame.world.since(enemy.hit_at);
    const bool common = kind.rank == Rank::Common;

    Sprite sprite{kind.poses.idle, enemy.elapsed, points_left(enemy.aim)};
    if (enemy.stage == Stage::Waking && enemy.elapsed < growing) {
        sprite.stretch = {140 - (5 * enemy.elapsed), 60 + (5 * enemy.elapsed)};
    } else if (enemy.stage == Stage::Warning) {
        sprite.clip = kind.poses.warn;
    } else if (enemy.stage == Stage::Acting) {
        // A flinch never hides an attack or its warning.
        sprite.clip =
            common && since_hit < flinch && !state.warning && !state.guarded ? kind.poses.hurt : state.pose;
    }
    if (common && since_hit < feel::white_ticks) {
        sprite.finish = Finish::White;
        sprite.stretch = {115, 88};
    }
    return sprite;
}

int height_of(const Catalog& catalog, const Enemy& enemy) {
    if (!is_airborne(catalog, enemy)) return 0;
    return Vec::polar(Angle::degrees(180) * std::min(enemy.elapsed, enemy.duration) / enemy.duration,
                      enemy.duration)
        .y.round();
}

/// A wash of colour over a figure.
Figure glaze(Figure figure, Colour colour) {
    figure.sprite.finish = Finish::White;
    figure.sprite.tint = colour;
    figure.shadow_width = 0;
    figure.role = Figure::Role::Other;
    return figure;
}

void draw_dash_line(const Frame& frame, const Enemy& enemy, Fixed length) {
    constexpr int spacing = 8;
    for (int along = spacing + (enemy.elapsed / 2 % spacing); length > along; along += spacing) {
        const Vec dot = enemy.position + Vec::polar(enemy.aim, along);
        if (frame.world.map.blocks(tile_at(dot), Mover::Walker)) break;
        frame.painter.canvas.fill(Rect::at(frame.place(dot) - Point{1, 1}, {2, 2}),
                                  palette::orange.with_alpha(150));
    }
}

} // namespace

void add_enemies(DrawList& list, const Frame& frame) {
    for (const Enemy& enemy : frame.world.enemies) {
        if (enemy.stage == Stage::Marked) continue;
        const EnemyKind& kind = frame.catalog.enemies[enemy.kind];
        const Point at = frame.place(enemy);
        const Figure body{sprite_of(frame, enemy),       at,
                          at.y + feet_of(kind).y,        height_of(frame.catalog, enemy),
                          (kind.radius * 7 / 4).floor(), Figure::Role::Actor};
        list.add(body);

        // A boss is hit so often that a full flash would strobe.
        const bool struck = frame.world.since(enemy.hit_at) < feel::white_ticks;
        if (struck && kind.rank != Rank::Common) {
            list.add(glaze(body, palette::cream.with_alpha(130)));
        } else if (!struck && enemy.stage == Stage::Warning && enemy.elapsed / 5 % 2 == 0) {
            list.add(glaze(body, palette::orange.with_alpha(90)));
        }
        if (enemy.burning > 0)
            list.add({{frame.painter.looks.fire, frame.world.tick}, at, body.bottom, body.height + 10});
    }
}

void draw_omens(const Frame& frame) {
    for (const Enemy& enemy : frame.world.enemies) {
        const EnemyState& state = state_of(frame.catalog, enemy);
        if (enemy.stage == Stage::Marked) {
            frame.painter.sprites.draw({frame.painter.looks.spawn_mark, enemy.elapsed}, frame.place(enemy));
        } else if (enemy.stage == Stage::Acting && is_airborne(frame.catalog, enemy)) {
            const int width = (frame.catalog.enemies[enemy.kind].radius * 2).floor();
            const int filled = width * std::min(enemy.elapsed, enemy.duration) / enemy.duration;
            frame.painter.ellipse(frame.place(enemy.landing), {width, width * 2 / 3},
                                  palette::red.with_alpha(70));
            frame.painter.ellipse(frame.place(enemy.landing), {filled, filled * 2 / 3},
                                  palette::orange.with_alpha(90));
        } else if (const auto* dash = std::get_if<gait::Dash>(&state.gait);
                   dash && enemy.stage == Stage::Warning) {
            draw_dash_line(frame, enemy, dash->speed * state.ticks.low);
        }
    }
}

} // namespace td
