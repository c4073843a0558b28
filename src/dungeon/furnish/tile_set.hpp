#pragma once

#include "content/room_template.hpp"

#include <bit>
#include <optional>

namespace td::furnishing {

/// Some of the tiles of one room's box, a word for each row, so that a whole row is handled at once.
/// Tiles outside the box are never in the set. Sets that are combined have the same box.
class TileSet {
public:
    /// Empty. Only the first max_room_side tiles each way count.
    explicit TileSet(Rect box) : box_(box.clipped(Rect::at(box.corner(), {max_room_side, max_room_side}))) {}

    /// The tiles of the box whose terrain passes a test.
    template <class Test>
    static TileSet where(const Grid<Terrain>& tiles, Rect box, Test test) {
        TileSet set(box);
        for (int y = 0; y < set.box_.h; ++y) {
            const std::span<const Terrain> terrain = tiles.row(box.y + y).subspan(box.x, set.box_.w);
            Row row = 0;
            for (int x = set.box_.w - 1; x >= 0; --x) row = (row << 1) | Row{test(terrain[x])};
            set.rows_[y] = row;
        }
        return set;
    }

    bool contains(Point tile) const {
        return box_.contains(tile) && ((rows_[tile.y - box_.y] >> (tile.x - box_.x)) & 1) != 0;
    }
    bool contains_all(Rect area) const;
    bool contains_any(Rect area) const;
    int count() const;

    void add(Rect area);
    void remove(Rect area);
    TileSet& operator&=(const TileSet& other);
    TileSet operator&(const TileSet& other) const { return TileSet(*this) &= other; }

    /// The tiles whose eight neighbours are in the set too.
    TileSet shrunk() const;
    /// The tiles that a walk within the set joins to `start`.
    TileSet joined_to(Point start) const;

    /// Evenly; nothing if the set is empty.
    std::optional<Point> pick(Rng& rng) const;
    std::optional<Point> nearest(Point to) const;

    /// Row by row.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int y = 0; y < box_.h; ++y) {
            for (Row left = rows_[y]; left != 0; left &= left - 1) {
                visit(box_.corner() + Point{std::countr_zero(left), y});
            }
        }
    }

private:
    /// The lowest bit is the leftmost tile.
    using Row = std::uint64_t;

    /// The part of an area that lies in the box.
    struct Stencil {
        int top = 0;
        int bottom = 0;
        Row columns = 0;
    };
    Stencil stencil_of(Rect area) const;

    Rect box_;
    std::array<Row, max_room_side> rows_{};
};

} // namespace td::furnishing
