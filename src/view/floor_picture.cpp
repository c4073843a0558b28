#include "view/floor_picture.hpp"

#include "view/chart.hpp"
#include "view/scene.hpp"

#include <fmt/core.h>

namespace td {

Image floor_picture(const Catalog& catalog, const Floor& floor) {
    constexpr int most_tiles = 1'500'000;
    if (floor.tiles.bounds().area() > most_tiles) {
        throw InputError(fmt::format("the floor is {}x{} tiles, past the limit of {} tiles for a picture",
                                     floor.tiles.width(), floor.tiles.height(), most_tiles));
    }
    Canvas canvas(floor.tiles.size() * tile_size);
    Painter painter(catalog, canvas);
    const World world = make_world(catalog, floor, starting_kit(catalog, HeroId{}));
    const Gloom gloom = Gloom::lifted(world);
    draw_layers({painter, catalog, world, gloom, {}, 1}, Scenery(world, catalog), {});

    const Projection projection{{}, {}, tile_size};
    for (const Marker& marker : floor.markers) {
        const auto* spot = std::get_if<mark::Enemy>(&marker.what);
        if (spot && spot->wave == 0)
            painter.sprites.draw({catalog.enemies[spot->enemy].poses.idle}, projection.of(marker.tile));
    }
    draw_graph(painter, floor, projection);
    for (const Room& room : floor.rooms) {
        painter.font.draw(name_of(room.kind), projection.of(room.box.centre()) + Point{0, 18},
                          colour_of(room.kind), Align::Centre);
    }
    return canvas.pixels();
}

} // namespace td
