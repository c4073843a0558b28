#include "dungeon/descent/carve.hpp"

namespace td::descent {

Floor carve(const Layout& layout) {
    // A wide arena under an outer column reaches past the grid.
    Rect bounds = box_of({});
    for (const Layout::Place& place : layout.rooms) bounds = bounds.joined(place.box);

    Floor floor{.generator = Generator::Descent, .tiles = Grid<Terrain>(bounds.size(), Terrain::Void)};
    for (const Layout::Place& place : layout.rooms)
        add_room(floor, place.kind, place.card, place.box.corner() - bounds.corner());
    for (const Layout::Way& way : layout.ways) {
        const Rect near = doorway_of(floor.rooms[way.from].box, way.side);
        const Rect far = doorway_of(floor.rooms[way.to].box, opposite(way.side));
        dig(floor.tiles, near.joined(far));
        floor.doors.add({way.from, near, way.side, way.gate});
        floor.doors.add({way.to, far, opposite(way.side), Gate::Open});
        floor.links.add({way.from, way.to, way.gate, LinkOrigin::Grid, corridor_length});
    }
    return floor;
}

} // namespace td::descent
