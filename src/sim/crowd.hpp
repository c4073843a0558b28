#pragma once

#include "sim/world.hpp"

#include <span>

namespace td {

/// Finds the enemies at a place without asking them all. Each tile lists those that reach into it, on a small
/// grid that wraps round.
class Crowd {
public:
    /// As they stand now, for questions about circles no wider than `widest` in radius.
    Crowd(const World& world, const Catalog& catalog, Fixed widest);

    /// Calls `visit` with the index of each enemy whose hurtbox the circle touches, in the order of
    /// World::enemies.
    template <class Visit>
    void for_each_touching(Vec centre, Fixed radius, Visit visit) const {
        const std::size_t cell = cell_of(tile_at(centre));
        for (const Member& member :
             std::span(members_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell])) {
            if ((member.heart - centre).within(member.radius + radius)) visit(member.index);
        }
    }

private:
    struct Member {
        Vec heart;
        Fixed radius;
        std::uint32_t index = 0;
    };

    std::size_t cell_of(Point tile) const {
        return ((tile.y & (side_ - 1)) * side_) + (tile.x & (side_ - 1));
    }

    /// A power of two.
    int side_ = 1;
    /// Where each cell's members begin, and where the last cell's end.
    std::vector<std::uint32_t> starts_;
    std::vector<Member> members_;
};

} // namespace td
