#pragma once

#include "sim/world.hpp"

#include <bit>

namespace td {

/// Finds the few enemies that may be near a place. Each column and each row of tiles has a bit for every
/// enemy that reaches into it, so a place's candidates are one AND away, and come in the order of
/// World::enemies.
class Crowd {
public:
    /// As they stand now, for questions about what lies within `margin` of their bodies.
    Crowd(const World& world, const Catalog& catalog, Fixed margin);

    /// Calls `visit` with the index of each that is so near, and of some that are not.
    template <class Visit>
    void for_each_near(Vec place, Visit visit) const {
        const Point tile = tile_at(place);
        const std::size_t column = start_of(tile.x);
        const std::size_t row = start_of(tile.y);
        for (std::size_t word = 0; word < words_; ++word) {
            for (Bits left = columns_[column + word] & rows_[row + word]; left != 0; left &= left - 1)
                visit((word * word_bits) + std::countr_zero(left));
        }
    }

private:
    using Bits = std::uint64_t;
    static constexpr std::size_t word_bits = 64;
    /// Lines this far apart share their bits. Few rooms are so large.
    static constexpr std::size_t lines = 64;

    std::size_t start_of(int line) const { return static_cast<std::size_t>(line) % lines * words_; }

    std::size_t words_;
    std::vector<Bits> columns_;
    std::vector<Bits> rows_;
};

} // namespace td
