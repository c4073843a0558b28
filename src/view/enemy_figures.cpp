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
        sprite.clip = common && since_hit < flinch && !state.warning && state.guard.steps == 0
                          ? kind.poses.hurt
                          : state.pose;
    }
    if (common && since_hit < feel::white_ticks) {
        if (frame.painter.comfort.whitens()) sprite.finish = Finish::White;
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

Figure halo_of(const Figure& figure, Colour colour) {
    Figure halo = glaze(figure, colour);
    halo.sprite.finish = Finish::Halo;
    return halo;
}

/// An elite's outline, and a mark for each ailment.
void add_signs(DrawList& list, const Frame& frame, const Enemy& enemy, const Figure& body) {
    if (enemy.elite) list.add(halo_of(body, frame.catalog.elites[*enemy.elite].colour));
    if (enemy.has(Ailment::Chilled)) list.add(glaze(body, palette::sky.with_alpha(90)));
    int height = body.height + 3 - frame.painter.sprites.extent(body.sprite.clip, {}).y;
    for (const Ailment ailment : all_of_enum<Ailment>()) {
        if (!enemy.has(ailment)) continue;
        list.add({{frame.painter.looks.ailments[ailment], frame.world.tick},
                  body.at,
                  body.bottom,
                  ailment == Ailment::Burning ? body.height + 10 : std::exchange(height, height + 7)});
    }
}

void draw_aim(const Frame& frame, const Enemy& enemy, Fixed length, Mover stopped_as) {
    constexpr int spacing = 8;
    for (int along = spacing + (enemy.elapsed / 2 % spacing); length > along; along += spacing) {
        const Vec dot = enemy.position + Vec::polar(enemy.aim, along);
        if (frame.world.map.blocks(tile_at(dot), stopped_as)) break;
        frame.painter.canvas.fill(Rect::at(frame.place(dot) - Point{1, 1}, {2, 2}),
                                  palette::orange.with_alpha(150));
    }
}

} // namespace

void add_enemies(DrawList& list, const Frame& frame) {
    for (const Enemy& enemy : frame.world.enemies) {
        if (enemy.stage == Stage::Marked || is_blinking(frame.catalog, enemy)) continue;
        const EnemyKind& kind = frame.catalog.enemies[enemy.kind];
        const Point at = frame.place(enemy);
        // A boss is large enough to hide the hero.
        const auto role = kind.rank == Rank::Common ? Figure::Role::Actor : Figure::Role::Screen;
        const Figure body{sprite_of(frame, enemy),       at,
                          at.y + feet_of(kind).y,        height_of(frame.catalog, enemy),
                          (kind.radius * 7 / 4).floor(), role};
        list.add(body);

        // A boss is hit so often that a full flash would strobe.
        const bool struck = frame.world.since(enemy.hit_at) < feel::white_ticks;
        if (struck && kind.rank != Rank::Common) {
            list.add(glaze(body, frame.painter.comfort.wash(palette::cream.with_alpha(40))));
        } else if (!struck && enemy.stage == Stage::Warning && enemy.elapsed / 5 % 2 == 0) {
            list.add(glaze(body, palette::orange.with_alpha(20)));
            list.add(halo_of(body, frame.painter.comfort.wash(palette::gold)));
        }
        if (!is_hidden(frame.catalog, enemy)) add_signs(list, frame, enemy, body);
    }
}

void draw_omens(const Frame& frame) {
    for (const Enemy& enemy : frame.world.enemies) {
        const EnemyState& state = state_of(frame.catalog, enemy);
        const auto* dash = std::get_if<gait::Dash>(&state.gait);
        if (enemy.stage == Stage::Marked || is_blinking(frame.catalog, enemy)) {
            frame.painter.sprites.draw(
                {frame.painter.looks.spawn_mark, enemy.elapsed},
                frame.place(enemy.stage == Stage::Marked ? enemy.position : enemy.landing));
        } else if (enemy.stage == Stage::Acting && is_airborne(frame.catalog, enemy)) {
            const int width = (frame.catalog.enemies[enemy.kind].radius * 2).floor();
            draw_mark(frame, enemy.landing, {width, width * 2 / 3}, enemy.elapsed, enemy.duration);
        } else if (enemy.stage == Stage::Warning && dash) {
            draw_aim(frame, enemy, dash->speed * state.ticks.low, Mover::Walker);
        } else if (enemy.stage == Stage::Warning && state.warning->line) {
            draw_aim(frame, enemy, screen_size.x, Mover::Flyer);
        }
    }
}

} // namespace td
