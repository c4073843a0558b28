#include "sim/traps.hpp"

#include "sim/effects.hpp"

namespace td {

std::optional<Ticks> trap_countdown(const World& world, const Prop& prop, const PropKind::Trap& trap) {
    constexpr Ticks later_each_tile = 4;
    if (!world.fight || prop.gone) return std::nullopt;
    const Rect box = world.floor.rooms[world.fight->room].box;
    if (!box.overlaps(prop.tiles) || world.areas.room_at(prop.tiles.corner()) != world.fight->room)
        return std::nullopt;
    const int column = prop.tiles.x - box.x;
    const Ticks age = world.since(world.last_fight_began_at) - (column * later_each_tile);
    if (age <= 0) return std::nullopt;
    const Ticks left = (trap.every - (age % trap.every)) % trap.every;
    return left <= trap.warning ? std::optional(left) : std::nullopt;
}

void spring_traps(Sim sim) {
    if (!sim.world.fight) return;
    for (const PropIndex index : sim.world.traps) {
        const Prop& prop = sim.world.props[index];
        const PropKind::Trap& trap = *sim.catalog.props[prop.kind].trap;
        if (trap_countdown(sim.world, prop, trap) == 0)
            queue(sim.world, trap.effects,
                  {.team = Team::Wild, .at = centre_of(prop.tiles), .aim = trap.aim});
    }
}

} // namespace td
