#include "sim/tile_map.hpp"

namespace td {
namespace {

Obstacle obstacle_of(Terrain terrain) {
    if (is_walkable(terrain)) return Obstacle::None;
    return terrain == Terrain::Pit ? Obstacle::Pit : Obstacle::Tall;
}

/// Into how many pieces a move must be cut so that none skips a corner of a tile.
int pieces_of(Vec move) {
    constexpr int longest = 4;
    return (std::max(move.x.abs(), move.y.abs()).floor() / longest) + 1;
}

/// Where a box's centre rests against the tile edge that it was about to cross.
Fixed against_edge(Fixed wanted, Fixed direction, int half) {
    if (direction > 0) return (floor_div((wanted + half).floor(), tile_size) * tile_size) - half;
    return ((floor_div((wanted - half).floor(), tile_size) + 1) * tile_size) + half;
}

} // namespace

TileMap::TileMap(const Grid<Terrain>& terrain) : obstacles_(terrain.size()) {
    std::ranges::transform(terrain.cells(), obstacles_.cells().begin(), obstacle_of);
}

bool TileMap::fits(Vec centre, Point half, Mover mover) const {
    if (half == Point{}) return !blocks(tile_at(centre), mover);
    for (const Point tile : tiles_under(centre, half)) {
        if (blocks(tile, mover)) return false;
    }
    return true;
}

bool TileMap::is_clear(Vec from, Vec to, Point half, Mover mover) const {
    const int pieces = pieces_of(to - from);
    const Vec piece = (to - from) / pieces;
    for (int done = 1; done <= pieces; ++done) {
        if (!fits(from + piece * done, half, mover)) return false;
    }
    return true;
}

TileMap::Slide TileMap::slide(Vec from, Vec by, Point half, Mover mover) const {
    Slide result{from};
    const auto along = [&](Fixed Vec::* axis, Fixed distance, int reach) {
        if (distance == 0) return;
        Vec wanted = result.position;
        wanted.*axis += distance;
        if (!fits(wanted, half, mover)) {
            result.blocked = true;
            wanted.*axis = against_edge(wanted.*axis, distance, reach);
            if (!fits(wanted, half, mover)) return;
        }
        result.position = wanted;
    };
    const int pieces = pieces_of(by);
    for (int done = 0; done < pieces; ++done) {
        along(&Vec::x, by.x / pieces, half.x);
        along(&Vec::y, by.y / pieces, half.y);
    }
    return result;
}

} // namespace td
