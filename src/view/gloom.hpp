#pragma once

#include "core/image.hpp"
#include "sim/world.hpp"

namespace td {

/// How much of each area shows: all of the hero's, less of those seen before, and none of the rest.
class Gloom {
public:
    static constexpr int full = 255;

    explicit Gloom(const World& world);
    /// For a picture of the whole floor.
    static Gloom lifted(const World& world);

    /// Call after each step.
    void follow(const World& world);
    /// A wall or a doorway is as bright as the brightest area beside it.
    int brightness(const World& world, Point tile) const;

private:
    /// Light spreading through a room from where the hero first came in.
    struct Dawn {
        RoomId room;
        Point from;
        Ticks age = 0;
    };

    IdVector<AreaId, int> levels_;
    std::optional<Dawn> dawn_;
};

} // namespace td
