#pragma once

#include "dungeon/floor.hpp"

namespace td::proof {

enum class RegionId : std::uint32_t {};

/// Splits a floor into the stretches that hang together while every door is shut. A walk over the floor is
/// then a walk over a small graph, whose nodes are regions and whose edges are doors.
class Regions {
public:
    /// Tiles side by side in one row, from `left` up to but not including `right`.
    struct Run {
        int y = 0;
        int left = 0;
        int right = 0;
        RegionId region{};

        Rect tiles() const { return {left, y, right - left, 1}; }
    };
    /// What lies before a door, in its room, and what lies behind it.
    struct Doorway {
        RegionId inner{};
        RegionId outer{};
    };

    /// `shut` is the floor's tiles with its doors walled up. Terrain from `lowest` on counts as open. Every
    /// door has an open tile before it, and an open tile or another door behind it.
    Regions(const Floor& floor, const Grid<Terrain>& shut, Terrain lowest);

    std::optional<RegionId> at(Point tile) const;
    const Doorway& operator[](DoorId door) const { return doorways_[door]; }
    const std::vector<Run>& runs() const { return runs_; }
    /// Every id is below this.
    std::size_t limit() const { return limit_; }

private:
    void find_runs(const Grid<Terrain>& shut, Terrain lowest);
    void join_runs();
    void find_doorways(const Floor& floor);

    /// Row by row, from left to right.
    std::vector<Run> runs_;
    /// Where each row's runs begin, and last where they all end.
    std::vector<std::size_t> row_starts_;
    IdVector<DoorId, Doorway> doorways_;
    std::size_t limit_ = 0;
};

/// The door that stands back to back with this one, with no corridor between.
std::optional<DoorId> door_behind(const Floor& floor, const Door& door);

} // namespace td::proof
