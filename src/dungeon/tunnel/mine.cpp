#include "dungeon/tunnel/mine.hpp"

namespace td::tunnel {

Rect Mine::bounds() const {
    Rect bounds = chambers_.begin()->box;
    for (const Chamber& chamber : chambers_) bounds = bounds.joined(chamber.box);
    for (const Point cell : tunnels_) bounds = bounds.joined(Rect::at(cell, {1, 1}));
    return bounds;
}

bool Mine::has_space(Rect box, int gap) const {
    const Rect with_gap = box.grown(gap);
    return extent.encloses(with_gap) &&
           std::ranges::none_of(chambers_,
                                [&](const Chamber& other) { return other.box.overlaps(with_gap); }) &&
           std::ranges::none_of(tunnels_, [&](Point cell) { return box.contains(cell); });
}

RoomId Mine::add(Chamber chamber) {
    const RoomId id = chambers_.add(std::move(chamber));
    for (const Rect part : chambers_[id].parts) {
        for (const Point cell : part) {
            cells_[cell].room = id;
            if (cell.x > part.x) open(cell, Side::West);
            if (cell.y > part.y) open(cell, Side::North);
        }
    }
    return id;
}

void Mine::remove_last_room() {
    cells_.fill(chambers_[last_room()].box, {});
    chambers_.remove_last();
}

void Mine::dig_along(std::span<const Point> path) {
    for (const Point cell : path) {
        if (is_rock(cell)) tunnels_.push_back(cell);
    }
    for (std::size_t step = 1; step < path.size(); ++step)
        open(path[step - 1], side_of_step(path[step] - path[step - 1]));
}

void Mine::open(Point cell, Side side) {
    cells_[cell].openings |= bit_of(side);
    cells_[cell + step_to(side)].openings |= bit_of(opposite(side));
}

} // namespace td::tunnel
