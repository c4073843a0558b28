#include "view/drifts.hpp"

#include "sim/tile_map.hpp"

namespace td {

void for_each_speck(const Drift& drift, Rect area, Ticks tick,
                    const std::function<void(Sprite, Point)>& draw) {
    constexpr Ticks fade = 16;
    // The plane is cut into cells as large as the screen, and specks start from each.
    const Point travel = (drift.velocity * drift.life).round();
    const Rect sources = area.joined(area.moved(travel * -1)).grown(2 * tile_size);
    const auto cell_of = [](int x, int y) {
        return Point{floor_div(x, screen_size.x), floor_div(y, screen_size.y)};
    };
    for (const Point cell : Rect::between(cell_of(sources.x, sources.y),
                                          cell_of(sources.right(), sources.bottom()) + Point{1, 1})) {
        for (int speck = 0; speck < drift.count; ++speck) {
            const Ticks time = tick + (speck * drift.life / drift.count);
            const Ticks age = time % drift.life;
            Seed seed{index_of(drift.clip)};
            for (const int part : {cell.x, cell.y, speck, time / drift.life})
                seed = derive(seed, "speck", part);
            Rng luck(seed);
            const int x = luck.below(screen_size.x);
            const int y = luck.below(screen_size.y);
            const Fixed pace = Fixed::ratio(luck.between(6, 10), 10);
            const Angle swing{luck.below(Angle::full) + (age * 24)};
            const Vec moved = drift.velocity * pace * age + Vec{Vec::polar(swing, drift.sway).x, 0};
            const Point at =
                Point{x + (cell.x * screen_size.x), y + (cell.y * screen_size.y)} + moved.round();
            const int alpha = 255 * std::min({age, drift.life - age, fade}) / fade;
            if (area.grown(2 * tile_size).contains(at))
                draw({.clip = drift.clip, .age = age, .tint = Canvas::untinted.with_alpha(alpha)}, at);
        }
    }
}

void draw_drifts(const Frame& frame, bool lying) {
    const World& world = frame.world;
    for (const Drift& drift : frame.theme().drifts) {
        if (drift.lies != lying) continue;
        const Rect area = frame.painter.canvas.bounds().moved(frame.corner);
        for_each_speck(drift, area, world.tick, [&](Sprite sprite, Point at) {
            const Point tile = at / tile_size;
            if (!world.areas.at(tile) || (lying && world.map.at(tile) != Obstacle::None)) return;
            sprite.tint =
                sprite.tint.with_alpha(sprite.tint.a * frame.gloom.brightness(world, tile) / Gloom::full);
            frame.painter.sprites.draw(sprite, at - frame.corner);
        });
    }
}

} // namespace td
