#include "view/gloom.hpp"

#include "sim/exploring.hpp"

namespace td {

Gloom::Gloom(const World& world) : levels_(world.areas.count(), 0) {
    levels_[world.area] = full;
}

Gloom Gloom::lifted(const World& world) {
    Gloom gloom(world);
    std::ranges::fill(gloom.levels_, full);
    return gloom;
}

void Gloom::follow(const World& world) {
    // From inside a room the rest is faint, so that the HUD's bands stay quiet.
    const int remembered = world.areas.room_of(world.area) ? 56 : 190;
    const std::optional<DoorId> gate = gate_in_view(world);
    for (const AreaId area : levels_.ids()) {
        const bool behind_gate = gate && Areas::of(world.floor.doors[*gate].room) == area;
        int goal = world.seen[area] ? remembered : 0;
        if (area == world.area || behind_gate) goal = full;
        levels_[area] += std::clamp(goal - levels_[area], -10, 28);
    }
}

int Gloom::brightness(const World& world, Point tile) const {
    if (const std::optional<RoomId> room = world.areas.room_at(tile)) return levels_[Areas::of(*room)];
    int level = 0;
    for (const Point near : Rect::at(tile, {1, 1}).grown(1)) {
        if (const std::optional<AreaId> area = world.areas.at(near)) level = std::max(level, levels_[*area]);
    }
    return level;
}

} // namespace td
