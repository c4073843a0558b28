#include "dungeon/furnish/tile_set.hpp"

namespace td::furnishing {

inline TileSet::Stencil TileSet::stencil_of(Rect area) const {
    const Rect part = area.clipped(box_);
    if (part.empty()) return {};
    const Row columns = (~Row{0} >> (max_room_side - part.w)) << (part.x - box_.x);
    return {part.y - box_.y, part.bottom() - box_.y, columns};
}

bool TileSet::contains_all(Rect area) const {
    if (!box_.encloses(area)) return false;
    const Stencil stencil = stencil_of(area);
    Row missing = 0;
    for (int y = stencil.top; y < stencil.bottom; ++y) missing |= stencil.columns & ~rows_[y];
    return missing == 0;
}

bool TileSet::contains_any(Rect area) const {
    const Stencil stencil = stencil_of(area);
    Row found = 0;
    for (int y = stencil.top; y < stencil.bottom; ++y) found |= stencil.columns & rows_[y];
    return found != 0;
}

int TileSet::count() const {
    int tiles = 0;
    for (int y = 0; y < box_.h; ++y) tiles += std::popcount(rows_[y]);
    return tiles;
}

void TileSet::add(Rect area) {
    const Stencil stencil = stencil_of(area);
    for (int y = stencil.top; y < stencil.bottom; ++y) rows_[y] |= stencil.columns;
}

void TileSet::remove(Rect area) {
    const Stencil stencil = stencil_of(area);
    for (int y = stencil.top; y < stencil.bottom; ++y) rows_[y] &= ~stencil.columns;
}

TileSet& TileSet::operator&=(const TileSet& other) {
    for (int y = 0; y < box_.h; ++y) rows_[y] &= other.rows_[y];
    return *this;
}

TileSet TileSet::shrunk() const {
    TileSet inner(box_);
    for (int y = 1; y + 1 < box_.h; ++y) {
        const Row three_deep = rows_[y - 1] & rows_[y] & rows_[y + 1];
        inner.rows_[y] = three_deep & (three_deep << 1) & (three_deep >> 1);
    }
    return inner;
}

TileSet TileSet::joined_to(Point start) const {
    TileSet reached(box_);
    if (!contains(start)) return reached;

    // Spreads sideways along a row from some of its tiles, and says whether that reached any new ones.
    const auto spread = [&](int y, Row from) {
        const Row before = reached.rows_[y];
        for (Row fresh = from & rows_[y] & ~before; fresh != 0;) {
            reached.rows_[y] |= fresh;
            fresh = ((fresh << 1) | (fresh >> 1)) & rows_[y] & ~reached.rows_[y];
        }
        return reached.rows_[y] != before;
    };
    for (bool grew = spread(start.y - box_.y, Row{1} << (start.x - box_.x)); grew;) {
        grew = false;
        for (int y = 1; y < box_.h; ++y) grew |= spread(y, reached.rows_[y - 1]);
        for (int y = box_.h - 2; y >= 0; --y) grew |= spread(y, reached.rows_[y + 1]);
    }
    return reached;
}

std::optional<Point> TileSet::pick(Rng& rng) const {
    const int tiles = count();
    if (tiles == 0) return std::nullopt;
    int skip = rng.below(tiles);
    int y = 0;
    for (; skip >= std::popcount(rows_[y]); ++y) skip -= std::popcount(rows_[y]);
    Row row = rows_[y];
    for (; skip > 0; --skip) row &= row - 1;
    return box_.corner() + Point{std::countr_zero(row), y};
}

std::optional<Point> TileSet::nearest(Point to) const {
    if (contains(to)) return to;
    const auto squared_distance = [&](Point tile) {
        const Point way = tile - to;
        return (way.x * way.x) + (way.y * way.y);
    };
    std::optional<Point> best;
    for_each([&](Point tile) {
        if (!best || squared_distance(tile) < squared_distance(*best)) best = tile;
    });
    return best;
}

} // namespace td::furnishing
