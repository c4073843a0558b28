#include "dungeon/paint.hpp"

namespace td {
namespace {

TileRole corner_role(const Grid<Terrain>& tiles, Point tile) {
    using enum TileRole;
    constexpr std::array<std::pair<Point, TileRole>, 4> corners{{{{1, 1}, CornerNorthWest},
                                                                 {{-1, 1}, CornerNorthEast},
                                                                 {{1, -1}, CornerSouthWest},
                                                                 {{-1, -1}, CornerSouthEast}}};
    TileRole role = WallCore;
    for (const auto& [diagonal, corner] : corners) {
        if (!is_inside(tiles.at_or(tile + diagonal, Terrain::Void))) continue;
        if (role != WallCore) return WallCore;
        role = corner;
    }
    return role;
}

TileRole wall_role(const Grid<Terrain>& tiles, Point tile) {
    using enum TileRole;
    const auto open = [&](Side side) { return is_inside(tiles.at_or(tile + step_to(side), Terrain::Void)); };
    // Each list runs: neither flank open, the west, the east, both.
    const int flanks = (open(Side::West) ? 1 : 0) + (open(Side::East) ? 2 : 0);
    if (open(Side::South)) return std::array{Face, FaceWestEnd, FaceEastEnd, FaceAlone}[flanks];
    if (open(Side::North)) return std::array{WallSouth, TipNorthWest, TipNorthEast, TipNorth}[flanks];
    return std::array{corner_role(tiles, tile), WallEast, WallWest, WallBetween}[flanks];
}

TileRole pit_role(const Grid<Terrain>& tiles, Point tile) {
    std::size_t edges = 0;
    for (const Side side : all_sides) {
        if (tiles.at_or(tile + step_to(side), Terrain::Void) != Terrain::Pit) edges |= 1U << index_of(side);
    }
    return static_cast<TileRole>(index_of(TileRole::Pit) + edges);
}

} // namespace

std::optional<TileRole> role_of(const Grid<Terrain>& tiles, Point tile) {
    switch (tiles.at_or(tile, Terrain::Void)) {
    case Terrain::Void: return std::nullopt;
    case Terrain::Wall: return wall_role(tiles, tile);
    case Terrain::Pit: return pit_role(tiles, tile);
    case Terrain::Hazard: return TileRole::Hazard;
    case Terrain::Solid:
    case Terrain::Breakable:
    case Terrain::Ground: break;
    }
    return TileRole::Ground;
}

std::uint32_t tile_hash(const Floor& floor, Point tile, int layer) {
    std::uint64_t key = 0;
    for (const int part : {floor.number, layer, tile.x, tile.y})
        key = (key << 16) | static_cast<std::uint16_t>(part);
    return static_cast<std::uint32_t>(number_of(derive(floor.seed, "paint", key)));
}

TileId paint(const Floor& floor, const Theme& theme, const Grid<Terrain>& tiles, Point tile) {
    const std::optional<TileRole> role = role_of(tiles, tile);
    if (!role) return TileId::None;
    const std::vector<TileId>& ids = theme.tiles[*role];
    return ids[tile_hash(floor, tile, 0) % ids.size()];
}

} // namespace td
