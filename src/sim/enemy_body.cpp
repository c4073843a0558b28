#include "sim/enemy_body.hpp"

namespace td {

std::optional<Angle> foe_near_aim(const World& world, const Catalog& catalog, Vec from, Angle aim,
                                  Angle cone) {
    std::optional<Angle> best;
    for (const Enemy& enemy : world.enemies) {
        if (!can_be_hit(catalog, enemy)) continue;
        const Vec heart = heart_of(catalog, enemy);
        const Angle direction = (heart - from).angle();
        if (apart(direction, aim) > cone || !world.map.sees(from, heart)) continue;
        best = direction;
        cone = apart(direction, aim);
    }
    return best;
}

} // namespace td
