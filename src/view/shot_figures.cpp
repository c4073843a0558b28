#include "sim/enemy_body.hpp"
#include "view/figures.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

Point raised(const Frame& frame, const Projectile& kind, const Shot& shot) {
    const int arc =
        kind.lob == 0 ? 0 : Vec::polar(Angle::degrees(180) * shot.age / shot.life, kind.lob).y.round();
    return frame.place(shot) - Point{0, shot_height + arc};
}

ShotLayer layer_of(const Projectile& kind, const Shot& shot) {
    if (shot.team != Team::Hero) return ShotLayer::Hostile;
    return shot.speed == 0 && !shot.was_placed && kind.lob == 0 ? ShotLayer::Ground : ShotLayer::Friendly;
}

/// How far the harm reaches where a shot comes down or goes off.
Fixed blast_radius(const Projectile& kind) {
    Fixed radius = kind.radius;
    for (const Effect& effect : kind.on_end) {
        if (const auto* blast = std::get_if<effect::Blast>(&effect.deed))
            radius = std::max(radius, blast->radius);
    }
    return radius;
}

/// A white ring within a dark one shows on any ground, whatever colours the player can tell apart.
void draw_rings(Painter& painter, Sprite sprite, Point at) {
    sprite.finish = Finish::White;
    for (const auto& [colour, reach] : {std::pair(palette::ink, 2), {Canvas::untinted, 1}}) {
        sprite.tint = colour.with_alpha(sprite.tint.a);
        for (const Side side : all_sides) painter.sprites.draw(sprite, at + step_to(side) * reach);
    }
}

/// The part of a boss's picture that its own volleys would bury.
Rect nursery_of(const Frame& frame) {
    const Enemy* boss = find_boss(frame.world, frame.catalog);
    if (!boss || is_hidden(frame.catalog, *boss) || is_blinking(frame.catalog, *boss)) return {};
    return frame.painter.sprites.extent(frame.catalog.enemies[boss->kind].poses.idle, frame.place(*boss))
        .grown(-4);
}

/// A shot is drawn small as it appears, and while it is over the boss that fired it, unless it could soon
/// touch the hero.
bool is_budding(const Frame& frame, const Shot& shot, Point at, Rect nursery) {
    constexpr Ticks youth = 40;
    constexpr Ticks infancy = 5;
    constexpr int safe_distance = 2 * tile_size;
    if (shot.team == Team::Hero || shot.age >= youth || shot.speed == 0 ||
        frame.painter.comfort.high_contrast ||
        (shot.position - frame.world.hero.position).within(safe_distance))
        return false;
    return shot.age < infancy || nursery.contains(at);
}

} // namespace

void draw_mark(const Frame& frame, Vec centre, Point size, Ticks done, Ticks length) {
    const Point at = frame.place(centre);
    frame.painter.ellipse(at, size + Point{2, 2}, palette::blood.with_alpha(130));
    frame.painter.ring(at, size + Point{2, 2}, palette::orange);
    frame.painter.ellipse(at, size * std::min(done, length) / length, palette::orange.with_alpha(90));
}

void draw_shot_omens(const Frame& frame) {
    for (const Shot& shot : frame.world.shots) {
        const Projectile& kind = frame.catalog.projectiles[shot.kind];
        if (kind.lob > 0) frame.painter.ellipse(frame.place(shot), {7, 3}, palette::ink.with_alpha(120));
        if (shot.team == Team::Hero) continue;
        const Point size = Point{1, 1} * std::max((blast_radius(kind) * 2).round(), 10);
        if (kind.lob > 0) {
            draw_mark(frame, shot.position + Vec::polar(shot.heading, shot.speed * (shot.life - shot.age)),
                      size, shot.age, shot.life);
        } else if (blast_radius(kind) > kind.radius) {
            draw_mark(frame, shot.position, size, shot.age, shot.life);
        } else if (shot.age < kind.arming && shot.speed == 0) {
            draw_mark(frame, shot.position - Vec{0, shot_height}, size, shot.age, kind.arming);
        }
    }
}

void draw_shots(const Frame& frame, ShotLayer layer) {
    Painter& painter = frame.painter;
    const Rect nursery = nursery_of(frame);
    for (const Shot& shot : frame.world.shots) {
        const Projectile& kind = frame.catalog.projectiles[shot.kind];
        if (layer_of(kind, shot) != layer) continue;
        Sprite sprite{frame.theme().dressed(kind.clip), shot.age};
        Point at = raised(frame, kind, shot);
        if (is_budding(frame, shot, at, nursery)) {
            sprite.clip = painter.looks.shot_bud;
        } else if (kind.turns) {
            sprite.heading = shot.heading;
        } else {
            at = at - painter.sprites.extent(sprite.clip, {}).centre();
        }
        if (shot.age < kind.arming) sprite.tint.a = shot.age / 4 % 2 == 0 ? 190 : 130;
        if (shot.reflected) {
            sprite.finish = Finish::White;
            sprite.tint = palette::gold;
        }
        if (painter.comfort.high_contrast && layer == ShotLayer::Hostile) draw_rings(painter, sprite, at);
        if (painter.comfort.high_contrast && layer != ShotLayer::Hostile) sprite.tint.a /= 2;
        painter.sprites.draw(sprite, at);
    }
}

} // namespace td
