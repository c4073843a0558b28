#include "view/litter.hpp"

#include "view/palette.hpp"

namespace td {

void Litter::add_remains(ClipId clip, Vec at, bool mirrored) {
    constexpr std::size_t most = 400;
    // Faint, to keep the floor quiet.
    remains_.push_back({{.clip = clip, .mirrored = mirrored, .tint = Canvas::untinted.with_alpha(100)}, at});
    if (remains_.size() > most) remains_.pop_front();
}

void Litter::add_debris(ClipId clip, Vec at) {
    const Vec astray = Vec::polar({rng_.below(Angle::full)}, 3) - Vec{0, 3};
    add_remains(clip, at + astray, rng_.chance(50));
}

void Litter::add_casing(Vec at, Angle aim) {
    constexpr std::size_t most = 48;
    const Angle out = aim + Angle::degrees(rng_.between(110, 250));
    casings_.push_back({at, Vec::polar(out, Fixed::ratio(rng_.between(3, 8), 10)), shot_height, 1});
    if (casings_.size() > most) casings_.pop_front();
}

void Litter::update() {
    for (Casing& casing : casings_) {
        if (casing.height == 0) continue;
        casing.at += casing.velocity;
        casing.rise -= Fixed::ratio(1, 8);
        casing.height = std::max<Fixed>(casing.height + casing.rise, 0);
    }
}

void Litter::draw(const Frame& frame) const {
    const Rect visible = frame.tiles(2);
    for (const Stain& stain : remains_) {
        // A prop's remains are anchored on its bottom edge, which belongs to the tile below.
        const Point tile = tile_at(stain.at - Vec{0, 1});
        const bool lies = visible.contains(tile) && frame.world.map.at(tile) != Obstacle::Pit;
        if (lies) frame.draw_on(tile, stain.sprite, frame.place(stain.at));
    }
    for (const Casing& casing : casings_) {
        const Point tile = tile_at(casing.at);
        const bool flies = casing.height > 0;
        if (!visible.contains(tile) || (!flies && frame.world.map.at(tile) != Obstacle::None)) continue;
        const int alpha = frame.gloom.brightness(frame.world, tile) / (flies ? 1 : 4);
        const Point size = casing.at.x.floor() % 2 == 0 ? Point{2, 1} : Point{1, 2};
        frame.painter.canvas.fill(Rect::at(frame.place(casing.at - Vec{0, casing.height}), size),
                                  palette::wax.with_alpha(alpha));
    }
}

} // namespace td
