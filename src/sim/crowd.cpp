#include "sim/crowd.hpp"

#include "sim/enemy_body.hpp"

#include <numeric>

namespace td {

Crowd::Crowd(const World& world, const Catalog& catalog, Fixed widest) {
    constexpr int cells_an_enemy = 4;
    const int count = static_cast<int>(world.enemies.size());
    // A handful is quicker to ask than to sort.
    while (count > cells_an_enemy && side_ * side_ < cells_an_enemy * count) side_ *= 2;

    const auto for_each_entry = [&](auto enter) {
        for (int index = count - 1; index >= 0; --index) {
            const Enemy& enemy = world.enemies[index];
            const Member member{heart_of(catalog, enemy), catalog.enemies[enemy.kind].radius,
                                static_cast<std::uint32_t>(index)};
            const int reach = (member.radius + widest).floor() + 1;
            const Rect tiles = tiles_under(member.heart, {reach, reach});
            // Any more would wrap round, and list it twice.
            for (const Point tile : tiles.clipped(Rect::at(tiles.corner(), {side_, side_})))
                enter(cell_of(tile), member);
        }
    };
    // A counting sort, which fills each cell from its end.
    starts_.resize((side_ * side_) + 1);
    for_each_entry([&](std::size_t cell, const Member& /*member*/) { ++starts_[cell]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(starts_.back());
    for_each_entry([&](std::size_t cell, const Member& member) { members_[--starts_[cell]] = member; });
}

} // namespace td
