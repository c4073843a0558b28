#pragma once

#include "dungeon/floor.hpp"

namespace td {

enum class AreaId : std::uint16_t {};

/// A floor cut at its doors into rooms and the passages between them. A door lies in its passage.
class Areas {
public:
    Areas() = default;
    explicit Areas(const Floor& floor);

    std::size_t count() const { return count_; }
    /// Nothing in a wall or the void.
    std::optional<AreaId> at(Point tile) const;
    std::optional<RoomId> room_of(AreaId area) const;
    std::optional<RoomId> room_at(Point tile) const;
    static AreaId of(RoomId room) { return static_cast<AreaId>(room); }
    /// A tile of the room that is joined on foot to all its doors.
    Point threshold(RoomId room) const { return thresholds_[room]; }

private:
    static constexpr AreaId none{UINT16_MAX};

    Grid<AreaId> areas_;
    IdVector<RoomId, Point> thresholds_;
    std::size_t count_ = 0;
};

} // namespace td
