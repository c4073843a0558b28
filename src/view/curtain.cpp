#include "view/curtain.hpp"

#include "sim/feel.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

constexpr Ticks opening_ticks = 18;

/// Darkness in three bands, closing on a point as `left` runs from `whole` to nothing.
void close_in(Painter& painter, Point centre, Ticks left, Ticks whole, int least = 0, int alpha = 255) {
    constexpr int widest = screen_size.x + (screen_size.y / 2);
    left = std::max(left, 0);
    const int radius = least + (widest * left * left / (whole * whole));
    painter.iris(centre, radius * 3 / 4, alpha / 3);
    painter.iris(centre, radius * 7 / 8, alpha / 2);
    painter.iris(centre, radius, alpha);
}

/// A teleporter's column of light.
void draw_beam(Painter& painter, Point foot, int width) {
    for (const auto& [inset, colour] : {std::pair(0, palette::blue.with_alpha(90)),
                                        {3, palette::sky.with_alpha(150)},
                                        {6, palette::white}}) {
        const int half = (width / 2) - inset;
        painter.canvas.fill({foot.x - half, 0, 2 * half, foot.y}, painter.comfort.wash(colour));
        painter.ellipse(foot, {3 * half, half}, painter.comfort.wash(colour));
    }
}

} // namespace

void Curtain::follow(const World& world) {
    ++since_arrival_;
    if (world.hero.stance != Stance::Teleporting) return;
    since_arrival_ = 0;
    teleported_ = true;
}

void Curtain::draw(const Frame& frame) const {
    constexpr int beam_width = 20;
    constexpr Ticks guttering = 50;
    const Hero& hero = frame.world.hero;
    Painter& painter = frame.painter;
    const Point feet = frame.place(hero);
    const Point heart = feet - Point{0, 7};
    if (hero.stance == Stance::Teleporting) {
        close_in(painter, heart, feel::teleport_ticks - hero.elapsed, feel::teleport_ticks);
        draw_beam(painter, feet, beam_width * hero.elapsed / feel::teleport_ticks);
    } else if (hero.stance == Stance::Descending) {
        close_in(painter, heart, feel::descend_ticks - hero.elapsed, feel::descend_ticks);
    } else if (hero.stance == Stance::Dead) {
        close_in(painter, heart, guttering - hero.elapsed, guttering, 36, 215);
    } else if (since_arrival_ < opening_ticks) {
        close_in(painter, heart, since_arrival_, opening_ticks);
        if (teleported_) draw_beam(painter, feet, beam_width - (2 * since_arrival_));
    }
}

} // namespace td
