#pragma once

#include "dungeon/tunnel/chamber.hpp"

namespace td::tunnel {

constexpr int sector_count = 3;

/// The rock, and what has been dug out of it so far. All positions are in cells.
class Mine {
public:
    /// No room is placed outside it. Only the largest settings come near its edge.
    static constexpr Rect extent{0, 0, 128, 128};

    const IdVector<RoomId, Chamber>& chambers() const { return chambers_; }
    RoomId last_room() const { return static_cast<RoomId>(chambers_.size() - 1); }
    /// The cells outside rooms that have been dug.
    const std::vector<Point>& tunnels() const { return tunnels_; }
    /// Of the rooms and tunnels, of which there is at least one.
    Rect bounds() const;

    std::optional<RoomId> room_at(Point cell) const { return cells_[cell].room; }
    bool is_rock(Point cell) const { return !room_at(cell) && cells_[cell].openings == 0; }
    /// Whether one can already walk from the cell to its neighbour.
    bool is_open(Point cell, Side side) const { return (cells_[cell].openings & bit_of(side)) != 0; }

    /// Whether a room with that box would lie in untouched rock, `gap` cells or more from every other.
    bool has_space(Rect box, int gap) const;
    RoomId add(Chamber chamber);
    /// No tunnel has touched the room.
    void remove_last_room();
    /// Each cell of the path is a side neighbour of the one before.
    void dig_along(std::span<const Point> path);

private:
    struct Cell {
        std::optional<RoomId> room;
        /// A bit for each side.
        std::uint8_t openings = 0;
    };

    static constexpr std::uint8_t bit_of(Side side) {
        return static_cast<std::uint8_t>(1U << index_of(side));
    }
    void open(Point cell, Side side);

    Grid<Cell> cells_{extent.size()};
    IdVector<RoomId, Chamber> chambers_;
    std::vector<Point> tunnels_;
};

} // namespace td::tunnel
