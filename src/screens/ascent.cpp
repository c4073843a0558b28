#include "screens/ascent.hpp"

#include "screens/page.hpp"
#include "screens/widgets.hpp"

namespace td {
namespace {

void draw_flue(Painter& painter, Rect storey, Percent warmth) {
    const Point foot{page::middle, storey.bottom()};
    painter.sprites.draw({painter.looks.flue_cold}, foot);
    painter.sprites.draw(
        {.clip = painter.looks.flue_lit, .tint = Canvas::untinted.with_alpha(255 * warmth / 100)}, foot);
}

} // namespace

void draw_storey(Painter& painter, const FloorSpec& spec, Rect area, Ticks warm_for) {
    const Theme& theme = painter.catalog.themes[spec.theme];
    const int warmth = share_between(warm_for, 0, 40, 100);
    const Colour tint = palette::mixed(palette::stone, Canvas::untinted, warmth);
    draw_gallery(painter, spec.theme, area, tint);
    draw_flue(painter, area, warmth);
    for (int x = 24; x < area.w && !theme.wall_lights.empty(); x += 48) {
        if (std::abs(x - page::middle) > warm_for * 5) continue;
        painter.sprites.draw({theme.wall_lights.front(), warm_for + x}, {x, area.bottom() - 40});
        painter.light({x, area.bottom() - 36}, 36, palette::orange);
    }
    for (const int x : {46, 142, 242, 338})
        painter.sprites.draw({.clip = theme.dressed(painter.looks.pillar), .tint = tint},
                             {x, area.bottom() - 22});
    int place = 0;
    for (const auto& odds : spec.waves.enemies) {
        const int side = place % 2 == 0 ? 1 : -1;
        const int out = 62 + (place++ * 22) + std::max(warm_for - 20, 0);
        painter.sprites.draw({.clip = painter.catalog.enemies[odds.value].poses.idle,
                              .age = warm_for,
                              .mirrored = (side > 0) != (warm_for > 20),
                              .tint = tint},
                             {page::middle + (side * out), area.bottom() - 8});
    }
}

void draw_town(Painter& painter, int ground, Percent dawn) {
    Canvas& canvas = painter.canvas;
    constexpr int bands = 14;
    for (int band = 0; band < bands; ++band) {
        const Colour day = band < 5 ? palette::mixed(palette::gold, palette::red, band * 20)
                                    : palette::mixed(palette::red, palette::slate, (band - 5) * 12);
        canvas.fill({0, ground - ((band + 1) * 14), screen_size.x, 14},
                    palette::mixed(palette::night, day, dawn));
    }
    painter.ellipse({page::middle, ground - 24 - (dawn / 3)}, {64, 64},
                    palette::mixed(palette::night, palette::yellow, dawn));
    Rng builder(Seed{7});
    for (int x = -4; x < screen_size.x;) {
        const int width = 2 * builder.between(9, 15);
        const Rect house = Rect::between({x, ground - builder.between(20, 48)}, {x + width, ground});
        canvas.fill(house, palette::ink);
        canvas.fill({house.x + 3, house.y - 11, 3, 11}, palette::ink);
        for (int step = 0; step < width / 2; ++step)
            canvas.fill({x + step, house.y - step, width - (2 * step), 1}, palette::ink);
        for (const Point pane : Rect{0, 0, (width - 3) / 7, (house.h - 4) / 10}) {
            const bool lit = builder.below(200) + std::abs(x - page::middle) < 3 * dawn;
            canvas.fill({x + 4 + (pane.x * 7), house.y + 3 + (pane.y * 10), 3, 5},
                        lit ? palette::gold : palette::night);
        }
        x += width + 1;
    }
}

} // namespace td
