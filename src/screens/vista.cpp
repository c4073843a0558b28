#include "screens/vista.hpp"

#include "view/drifts.hpp"

namespace td {

void draw_vista(Painter& painter, const HeroKind& hero, Ticks clock) {
    constexpr Point feet{52, 163};
    constexpr Point flame = feet - Point{0, 18};
    const Looks& looks = painter.looks;

    painter.veil(255);
    painter.sprites.draw({looks.vista, clock}, {});
    const Drift embers{.clip = looks.vista_ember,
                       .count = 26,
                       .life = 4 * ticks_per_second,
                       .velocity = {Fixed::ratio(1, 12), Fixed::ratio(-1, 3)},
                       .sway = 5};
    for_each_speck(embers, painter.canvas.bounds(), clock,
                   [&](const Sprite& ember, Point at) { painter.sprites.draw(ember, at); });
    painter.sprites.draw({looks.vista_ledge, clock}, {});
    for (const int radius : {84, 52}) painter.light(flame, radius + (clock / 9 % 3), Colour::hex(0xff8020));
    painter.sprites.draw({hero.poses.idle_side, clock}, feet);

    for (int moth = 0; moth < 3; ++moth) {
        const Angle round{((clock % Angle::full) * (11 + (4 * moth))) + (moth * 1500)};
        const Vec off{Vec::polar(round, 22 + (7 * moth)).x, Vec::polar(round * 2, 7).y - 10 - (6 * moth)};
        painter.sprites.draw({looks.vista_moth, clock + (moth * 3)}, flame + off.round());
    }
}

} // namespace td
