#include "view/lighting.hpp"

#include "sim/enemy_body.hpp"

namespace td {
namespace {

constexpr Colour warm = Colour::hex(0xdc8420);
constexpr Colour cool = Colour::hex(0x0050c0);

/// A flame's radius breathes by a pixel or two.
int flicker(Ticks tick, int phase) {
    constexpr std::array swell{0, 1, 2, 1, 0, 1, 0, 2};
    return swell[((tick / 7) + phase) % swell.size()];
}

} // namespace

void draw_lights(const Frame& frame, const Scenery& scenery, Percent strength) {
    const World& world = frame.world;
    const Rect near = frame.tiles(4);
    const auto glow = [&](Point at, int radius, Colour colour, int level = Gloom::full) {
        const auto dim = [&](int part) {
            return static_cast<std::uint8_t>(part * level * strength / (100 * Gloom::full));
        };
        if (level > 0) frame.painter.light(at, radius, {dim(colour.r), dim(colour.g), dim(colour.b), 255});
    };
    const auto shine = [&](Point tile, Point at, int radius, Colour colour) {
        if (near.contains(tile))
            glow(at, radius + flicker(world.tick, tile.x), colour, frame.gloom.brightness(world, tile));
    };

    for (const Scenery::Ornament& ornament : scenery.ornaments()) {
        if (ornament.is_light && !ornament.hidden)
            shine(ornament.tile, frame.place(centre_of(ornament.tile)) + Point{0, 10}, 50,
                  frame.theme().light);
    }
    for (const Prop& prop : world.props) {
        const int reach = prop.lit_at ? 48 : frame.catalog.props[prop.kind].glow;
        if (reach > 0 && !prop.gone)
            shine(prop.tiles.corner(), frame.place(centre_of(prop.tiles)), reach + 8, frame.theme().light);
    }
    for (const Teleporter& pad : world.teleporters) {
        if (pad.lit) shine(pad.tile, frame.place(centre_of(pad.tile)), 38, cool);
    }
    if (const Enemy* boss = find_boss(world, frame.catalog))
        glow(frame.place(*boss), 56, frame.theme().light, 170);
    // More would wash the room out, and light is the dearest thing to draw.
    int glows_left = 48;
    for (const Shot& shot : world.shots) {
        const int radius = frame.catalog.projectiles[shot.kind].glow;
        if (radius > 0 && near.contains(tile_at(shot.position)) && glows_left-- > 0)
            glow(frame.place(shot), radius, warm);
    }

    const Hero& hero = world.hero;
    const int guttered = hero.stance == Stance::Dead ? hero.elapsed * 2 : 0;
    glow(frame.place(hero) - Point{0, 4}, 76 + flicker(world.tick, 0) - guttered, warm);
}

} // namespace td
