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
    const int remembered = world.areas.room_of(world.area) ? 72 : 190;
    const std::optional<RoomId> here = world.areas.room_of(world.area);
    if (dawn_ && ++dawn_->age > ticks_per_second) dawn_.reset();
    if (here && levels_[world.area] == 0) dawn_ = Dawn{*here, tile_at(world.hero.position)};

    const std::optional<DoorId> gate = gate_in_view(world);
    for (const AreaId area : levels_.ids()) {
        const bool behind_gate = gate && Areas::of(world.floor.doors[*gate].room) == area;
        int goal = world.seen[area] ? remembered : 0;
        if (area == world.area || behind_gate) goal = full;
        levels_[area] += std::clamp(goal - levels_[area], -10, 28);
    }
}

int Gloom::brightness(const World& world, Point tile) const {
    const auto level_of = [&](AreaId area) {
        if (!dawn_ || area != Areas::of(dawn_->room)) return levels_[area];
        constexpr int a_tile = 40;
        constexpr int a_tick = 52;
        const int distance = (Vec::of(tile - dawn_->from).length() * a_tile).round();
        return std::clamp(((dawn_->age + 3) * a_tick) - distance, 0, levels_[area]);
    };
    if (const std::optional<RoomId> room = world.areas.room_at(tile)) return level_of(Areas::of(*room));
    int level = 0;
    for (const Point near : around(tile, 1)) {
        if (const std::optional<AreaId> area = world.areas.at(near)) level = std::max(level, level_of(*area));
    }
    return level;
}

} // namespace td
