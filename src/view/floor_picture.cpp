#include "view/floor_picture.hpp"

#include "view/plan_view.hpp"
#include "view/scene.hpp"

#include <fmt/core.h>

namespace td {

FloorStill::FloorStill(const Catalog& catalog, const Floor& floor)
    : world_(make_world(catalog, floor, starting_kit(catalog, HeroId{}))), gloom_(Gloom::lifted(world_)),
      scenery_(world_, catalog) {}

void FloorStill::draw(Painter& painter, Point corner) const {
    const Frame frame{painter, painter.catalog, world_, gloom_, corner, 1};
    draw_layers(frame, scenery_, {});
    for (const Marker& marker : world_.floor.markers) {
        const auto* spot = std::get_if<mark::Enemy>(&marker.what);
        if (spot && spot->wave == 0)
            painter.sprites.draw({frame.catalog.enemies[spot->enemy].poses.idle},
                                 frame.place(centre_of(marker.tile)));
    }
}

Image floor_picture(const Catalog& catalog, const Floor& floor) {
    constexpr int most_tiles = 1'500'000;
    if (floor.tiles.bounds().area() > most_tiles) {
        throw InputError(fmt::format("the floor is {}x{} tiles, past the limit of {} tiles for a picture",
                                     floor.tiles.width(), floor.tiles.height(), most_tiles));
    }
    Canvas canvas(floor.tiles.size() * tile_size);
    Painter painter(catalog, canvas);
    FloorStill(catalog, floor).draw(painter, {});

    const Projection projection{{}, {}, tile_size};
    draw_graph(painter, floor, projection);
    for (const Room& room : floor.rooms) {
        painter.font.draw(name_of(room.kind), projection.of(room.box.centre()) + Point{0, 18},
                          colour_of(room.kind), Align::Centre);
    }
    return canvas.pixels();
}

} // namespace td
