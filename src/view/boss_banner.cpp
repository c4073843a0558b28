#include "view/boss_banner.hpp"

#include "sim/enemy_body.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

/// In the corner that the minimap leaves in a fight, and so clear of the doors in the middle of the walls.
void draw_health(Painter& painter, const Enemy& boss, int lately) {
    constexpr Rect bar{screen_size.x - 142, 5, 126, 11};
    const EnemyKind& kind = painter.catalog.enemies[boss.kind];
    Canvas& canvas = painter.canvas;
    const auto length_of = [&](int health) {
        return ((bar.w * health) + boss.full_health - 1) / boss.full_health;
    };
    const int left = length_of(boss.health);
    canvas.fill(bar.grown(2), palette::ink);
    painter.frame(bar.grown(1), palette::bronze);
    canvas.fill({bar.x, bar.y, length_of(lately), bar.h}, palette::cream);
    canvas.fill({bar.x, bar.y, left, bar.h}, palette::blood);
    canvas.fill({bar.x, bar.y, left, 4}, palette::red);
    canvas.fill({bar.x, bar.y, left, 1}, palette::orange);
    for (const EnemyKind::Phase& phase : kind.phases) {
        for (const int y : {bar.y - 2, bar.bottom() - 1})
            canvas.fill({bar.x + (bar.w * phase.health / 100), y, 1, 3}, palette::yellow);
    }
    painter.sprites.draw({painter.looks.boss_cap}, {bar.x, bar.centre().y});
    painter.sprites.draw({painter.looks.boss_cap, 0, true}, {bar.right(), bar.centre().y});
    painter.font.draw(kind.name, {bar.centre().x, bar.y + 2}, palette::cream, Align::Centre);
}

/// Its likeness, its name and its line sweep in on a band, while it wakes.
void draw_entrance(Painter& painter, const Enemy& boss) {
    constexpr Ticks sweep = 12;
    constexpr int likeness_width = 84;
    const EnemyKind& kind = painter.catalog.enemies[boss.kind];
    const int shown = std::min({boss.elapsed, boss.duration - boss.elapsed, sweep});
    const int height = 52 * shown / sweep;
    const Rect band{0, screen_size.y - height, screen_size.x, height};
    painter.canvas.fill({0, 0, screen_size.x, room_inset.y * shown / sweep}, palette::ink);
    painter.canvas.fill(band, palette::ink.with_alpha(200));
    for (int streak = 0; streak < 14; ++streak) {
        const int x = ((streak * 97) + (boss.elapsed * (5 + (streak % 3)))) % (screen_size.x + 60);
        painter.canvas.fill({screen_size.x - x, band.y + 5 + (streak * 13 % 44), 60, 1},
                            palette::blood.with_alpha(110));
    }
    painter.canvas.fill({0, band.y, band.w, 2}, palette::red);
    painter.canvas.fill({0, band.y, band.w, 1}, palette::orange);

    const int drift = 3 * (sweep - shown) * (sweep - shown);
    const Rect figure = painter.sprites.extent(kind.poses.warn, {});
    painter.sprites.draw(
        {kind.poses.warn, boss.elapsed},
        {(likeness_width / 2) + 4 - figure.centre().x - drift, screen_size.y - 2 - figure.bottom()});
    const int room = screen_size.x - likeness_width - 12;
    Point at{likeness_width + (room / 2) + drift, band.y + 8};
    painter.headline.draw(kind.name, at, palette::gold, Align::Centre);
    at.y += 21;
    for (const std::string& line : painter.font.wrapped(kind.text, room)) {
        painter.font.draw(line, at, palette::wax, Align::Centre);
        at.y += Font::line_height;
    }
}

} // namespace

void BossBanner::follow(const World& world, const Catalog& catalog) {
    const Enemy* boss = find_boss(world, catalog);
    lately_ = boss ? std::max(boss->health, lately_ - 1 - ((lately_ - boss->health) / 24)) : 0;
}

void BossBanner::draw(Painter& painter, const World& world) const {
    const Enemy* boss = find_boss(world, painter.catalog);
    if (!boss) return;
    if (boss->stage == Stage::Waking) {
        draw_entrance(painter, *boss);
    } else {
        draw_health(painter, *boss, lately_);
    }
}

} // namespace td
