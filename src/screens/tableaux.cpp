#include "screens/tableaux.hpp"

#include "view/drifts.hpp"
#include "view/palette.hpp"

namespace td {

Point hop_at(Ticks clock) {
    constexpr Ticks hop = 30;
    return {0, -Vec::polar(Angle::degrees(180) * (clock % hop) / hop, 7).y.round()};
}

Point draw_furnace_hall(Painter& painter, int bottom, bool lit, Ticks clock) {
    const Looks& looks = painter.looks;
    const Point hearth{screen_size.x / 2, bottom - 18};
    painter.sprites.draw({lit ? looks.hall_lit : looks.hall_cold}, {hearth.x, bottom});
    if (lit) painter.light(hearth - Point{0, 16}, 130 + (clock / 8 % 3), Colour::hex(0xb07010));
    painter.sprites.draw({.clip = lit ? looks.furnace_lit : looks.furnace_cold, .age = clock, .large = true},
                         hearth);
    if (!lit) return hearth;
    const Drift sparks{.clip = looks.vista_ember,
                       .count = 90,
                       .life = 2 * ticks_per_second,
                       .velocity = {0, Fixed::ratio(-2, 3)},
                       .sway = 6};
    for_each_speck(sparks, {0, -150, screen_size.x, 120}, clock, [&](const Sprite& spark, Point at) {
        painter.sprites.draw(spark, at + Point{0, bottom});
    });
    return hearth;
}

void draw_triumph(Painter& painter, const HeroKind& hero, Rect area, Ticks clock) {
    const Point hearth = draw_furnace_hall(painter, area.bottom(), true, clock);
    // All but the fire steps back, for the dancers.
    for (const int radius : {52, 76}) painter.iris(hearth - Point{0, 24}, radius, 45);
    const auto dance = [&](const HeroKind& dancer, int aside) {
        const Point feet = hearth + Point{aside, 10};
        painter.ellipse(feet + Point{0, 2}, {26, 6}, palette::ink.with_alpha(130));
        painter.sprites.draw({.clip = dancer.poses.move, .age = clock, .mirrored = aside > 0, .large = true},
                             feet + hop_at(clock + std::abs(aside)));
    };
    dance(hero, -62);
    constexpr std::array places{66, -116, 118, -160, 162};
    std::size_t taken = 0;
    for (const HeroKind& other : painter.catalog.heroes) {
        if (&other != &hero && taken < places.size()) dance(other, places[taken++]);
    }
}

void draw_wake(Painter& painter, const HeroKind& hero, std::optional<EnemyId> killer, Rect area,
               Ticks clock) {
    const Catalog& catalog = painter.catalog;
    const Point grave{area.centre().x, area.bottom() - 16};
    painter.sprites.draw({painter.looks.crypt}, {grave.x, area.bottom()});
    painter.sprites.draw(
        {.clip = hero.poses.death, .age = catalog.clips[hero.poses.death].length(), .large = true}, grave);
    painter.sprites.draw({painter.looks.wisp, clock}, grave - Point{0, 10});
    if (!killer) return;
    const EnemyKind& kind = catalog.enemies[*killer];
    const Point feet = grave + Point{78, 6};
    painter.ellipse(feet + Point{0, 2}, {40, 8}, palette::ink.with_alpha(150));
    painter.sprites.draw(
        {.clip = kind.poses.idle, .age = clock, .mirrored = true, .large = kind.rank == Rank::Common}, feet);
}

} // namespace td
