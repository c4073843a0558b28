#include "view/patches.hpp"

namespace td {

Patches::Patches(const World& world, const Catalog& catalog) : patch_at_(world.floor.tiles.size()) {
    std::uint8_t number = 0;
    for (const Patch& patch : catalog.themes[world.floor.theme].patches) {
        for (const Point tile : patch_at_.bounds()) {
            if (patch.hazard && world.floor.tiles[tile] == Terrain::Hazard) patch_at_[tile] = number;
        }
        for (const Prop& prop : world.props) {
            if (std::ranges::count(patch.clips, catalog.props[prop.kind].clip) > 0)
                patch_at_.fill(prop.tiles, number);
        }
        ++number;
    }
}

std::optional<Shore> Patches::shore_at(const Floor& floor, Point tile) const {
    if (!patch_at_[tile]) return std::nullopt;
    Shore shore{.patch = *patch_at_[tile], .phase = {tile.x % Shore::period, tile.y % Shore::period}};
    std::uint16_t bit = 1;
    for (const Point near : Shore::neighbourhood.moved(tile)) {
        // A patch runs right up to a wall or a pit.
        const Terrain terrain = floor.tiles.at_or(near, Terrain::Void);
        if (is_inside(terrain) && terrain != Terrain::Pit && patch_at_[near] != patch_at_[tile])
            shore.gaps |= bit;
        bit *= 2;
    }
    return shore.gaps == 0 ? std::nullopt : std::optional(shore);
}

void Patches::draw_shores(const Frame& frame) const {
    const Floor& floor = frame.world.floor;
    for (const Point tile : frame.tiles(0)) {
        if (const std::optional<Shore> shore = shore_at(floor, tile))
            frame.painter.shore(floor.theme, *shore, frame.place(Vec::of(tile * tile_size)));
    }
}

} // namespace td
