#include "dungeon/proof/regions.hpp"

#include <numeric>

namespace td::proof {

Regions::Regions(const Floor& floor, const Grid<Terrain>& shut, Terrain lowest) {
    find_runs(shut, lowest);
    join_runs();
    find_doorways(floor);
}

std::optional<RegionId> Regions::at(Point tile) const {
    if (tile.y < 0 || index_of(tile.y) + 1 >= row_starts_.size()) return std::nullopt;
    const std::span row(runs_.data() + row_starts_[tile.y], runs_.data() + row_starts_[tile.y + 1]);
    const auto run = std::ranges::upper_bound(row, tile.x, {}, &Run::right);
    if (run == row.end() || run->left > tile.x) return std::nullopt;
    return run->region;
}

void Regions::find_runs(const Grid<Terrain>& shut, Terrain lowest) {
    const auto is_open = [lowest](Terrain tile) { return tile >= lowest; };
    for (int y = 0; y < shut.height(); ++y) {
        row_starts_.push_back(runs_.size());
        const std::span<const Terrain> row = shut.row(y);
        for (auto left = std::find_if(row.begin(), row.end(), is_open); left != row.end();) {
            const auto right = std::find_if_not(left, row.end(), is_open);
            runs_.push_back({y, static_cast<int>(left - row.begin()), static_cast<int>(right - row.begin())});
            left = std::find_if(right, row.end(), is_open);
        }
    }
    row_starts_.push_back(runs_.size());
}

/// Union-find over the runs, in which each points to an earlier run of its region or to itself.
void Regions::join_runs() {
    std::vector<std::size_t> parent(runs_.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root_of = [&](std::size_t run) {
        while (parent[run] != run) run = parent[run] = parent[parent[run]];
        return run;
    };

    for (std::size_t y = 1; y + 1 < row_starts_.size(); ++y) {
        std::size_t above = row_starts_[y - 1];
        std::size_t below = row_starts_[y];
        while (above < row_starts_[y] && below < row_starts_[y + 1]) {
            if (runs_[above].left < runs_[below].right && runs_[below].left < runs_[above].right) {
                const std::size_t one = root_of(above);
                const std::size_t other = root_of(below);
                parent[std::max(one, other)] = std::min(one, other);
            }
            ++(runs_[above].right < runs_[below].right ? above : below);
        }
    }
    for (std::size_t run = 0; run < runs_.size(); ++run) {
        runs_[run].region = parent[run] == run ? static_cast<RegionId>(limit_++) : runs_[parent[run]].region;
    }
}

void Regions::find_doorways(const Floor& floor) {
    doorways_.reserve(floor.doors.size());
    for (const Door& door : floor.doors) {
        std::optional<RegionId> outer = at(door.tiles.corner() + step_to(door.side));
        if (!outer) {
            // Two doors back to back share a region of no tiles.
            const DoorId twin = *door_behind(floor, door);
            outer =
                index_of(twin) < doorways_.size() ? doorways_[twin].outer : static_cast<RegionId>(limit_++);
        }
        doorways_.add({*at(door.tiles.corner() - step_to(door.side)), *outer});
    }
}

std::optional<DoorId> door_behind(const Floor& floor, const Door& door) {
    for (const DoorId id : floor.doors.ids()) {
        const Door& other = floor.doors[id];
        if (other.tiles == door.tiles.moved(step_to(door.side)) && other.side == opposite(door.side))
            return id;
    }
    return std::nullopt;
}

} // namespace td::proof
