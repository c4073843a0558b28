#pragma once

#include "content/kinds.hpp"
#include "core/grid.hpp"
#include "core/screen.hpp"
#include "core/vec.hpp"

#include <bit>

namespace td {

/// What stands on a tile, from least to most in the way.
enum class Obstacle : std::uint8_t { None, Pit, Low, Tall };

/// A way of getting about, named by the least obstacle that stops it.
enum class Mover : std::uint8_t {
    Walker = static_cast<int>(Obstacle::Pit),
    /// The hero, who can step into a pit.
    Daredevil = static_cast<int>(Obstacle::Low),
    /// Shots and sight too.
    Flyer = static_cast<int>(Obstacle::Tall),
};

constexpr Point tile_at(Vec position) {
    // A shift rounds down as it is, and nothing is asked more often than this.
    static_assert(std::has_single_bit(unsigned{tile_size}));
    constexpr int bits = std::countr_zero(unsigned{tile_size});
    return {position.x.floor() >> bits, position.y.floor() >> bits};
}

constexpr Vec centre_of(Rect tiles) {
    return Vec::of(tiles.scaled(tile_size).centre());
}

constexpr Vec centre_of(Point tile) {
    return Vec::of((tile * tile_size) + Point{tile_size / 2, tile_size / 2});
}

/// The tiles that a box touches, given its centre and half its size.
constexpr Rect tiles_under(Vec centre, Point half) {
    const Vec last = centre + Vec::of(half) - Vec{Fixed::from_raw(1), Fixed::from_raw(1)};
    return Rect::between(tile_at(centre - Vec::of(half)), tile_at(last) + Point{1, 1});
}

/// The point of some tiles that is nearest to a position.
constexpr Vec nearest_in(Rect tiles, Vec position) {
    const Rect box = tiles.scaled(tile_size);
    return {std::clamp<Fixed>(position.x, box.x, box.right()),
            std::clamp<Fixed>(position.y, box.y, box.bottom())};
}

/// A heading after it meets something that stops it going across, down, or both. A corner met head on turns
/// it both ways.
constexpr Angle glanced(Angle heading, bool across, bool down) {
    if (across || !down) heading = Angle::degrees(180) - heading;
    if (down || !across) heading = Angle{} - heading;
    return heading.wrapped();
}

/// Walls, pits, props and shut doors, behind the one question that all collision asks.
class TileMap {
public:
    struct Slide {
        Vec position;
        bool blocked = false;
    };

    TileMap() = default;
    explicit TileMap(const Grid<Terrain>& terrain);

    Rect bounds() const { return obstacles_.bounds(); }
    Obstacle at(Point tile) const { return obstacles_.at_or(tile, Obstacle::Tall); }
    void set(Rect tiles, Obstacle obstacle) { obstacles_.fill(tiles, obstacle); }

    bool blocks(Point tile, Mover mover) const { return index_of(at(tile)) >= index_of(mover); }
    bool fits(Vec centre, Point half, Mover mover) const;
    /// Whether a box can go straight from one place to another. A point has a `half` of zero.
    bool is_clear(Vec from, Vec to, Point half, Mover mover) const;
    bool sees(Vec from, Vec to) const { return is_clear(from, to, {}, Mover::Flyer); }
    /// Moves a box one axis at a time, so that it glides along what it meets.
    Slide slide(Vec from, Vec by, Point half, Mover mover) const;

private:
    Grid<Obstacle> obstacles_;
};

} // namespace td
