#pragma once

#include "support/trial.hpp"
#include "view/scene.hpp"

namespace td {

/// A painter on a canvas of its own.
struct Studio {
    Image picture(const Scene& scene, const World& world) {
        scene.draw(scene.frame(painter, world, 1));
        return canvas.pixels();
    }

    Image picture(const World& world) {
        Scene scene(world, catalog);
        scene.skip_fade();
        return picture(scene, world);
    }

    /// One frame alone, with its anchor at the same point as any other's. What is clear shows as black.
    Image picture(const Sprite& sprite) {
        constexpr Rect stage{0, 0, 128, 160};
        canvas.fill(stage, Colour::hex(0));
        painter.sprites.draw(sprite, {stage.w / 2, 112});
        return canvas.pixels().cut(stage);
    }

    const Catalog& catalog = game_catalog();
    Canvas canvas{screen_size};
    Painter painter{catalog, canvas};
};

inline World world_on(const FloorPlan& plan, ThemeId theme) {
    Floor floor = plan.floor();
    floor.theme = theme;
    return make_world(game_catalog(), std::move(floor), starting_kit(game_catalog(), HeroId{}));
}

/// Runs a test on each of the game's themes.
class OnEveryFloor : public testing::TestWithParam<std::string> {
protected:
    Studio studio;
    const ThemeId id = studio.catalog.themes.id(GetParam());
    const Theme& theme = studio.catalog.themes[id];
};

} // namespace td
