#include "sim/ailments.hpp"

#include "sim/enemy_body.hpp"
#include "sim/props.hpp"

namespace td {
namespace {

void spread_fire(Sim sim, const Enemy& from) {
    constexpr int leap = 4;
    const Affliction fire = from.ailments[Ailment::Burning];
    const Fixed reach = sim.catalog.enemies[from.kind].radius + leap;
    ignite_props(sim, from.position, reach);
    for (Enemy& other : sim.world.enemies) {
        const bool touched =
            (other.position - from.position).within(reach + sim.catalog.enemies[other.kind].radius);
        // Only what is left of the fire is passed on, so two enemies cannot keep each other alight.
        if (touched && can_be_hit(sim.catalog, other) && !other.has(Ailment::Burning))
            other.ailments[Ailment::Burning] = fire;
    }
}

} // namespace

void afflict(const Catalog& catalog, Enemy& enemy, effect::Afflict harm) {
    constexpr int strongest_poison = 30;
    if (catalog.enemies[enemy.kind].rank != Rank::Common) {
        if (harm.ailment == Ailment::Scared) return;
        if (harm.ailment == Ailment::Stunned) harm.ailment = Ailment::Chilled;
    }
    Affliction& affliction = enemy.ailments[harm.ailment];
    affliction.left = std::max(affliction.left, harm.duration);
    const int piled =
        harm.ailment == Ailment::Poisoned ? std::min(affliction.power + harm.power, strongest_poison) : 0;
    affliction.power = std::max({affliction.power, harm.power, piled});
}

void run_ailments(Sim sim) {
    constexpr Ticks bite = ticks_per_second / 2;
    World& world = sim.world;
    for (Enemy& enemy : world.enemies) {
        if (world.tick % bite == 0) {
            // Halves that add up to the whole, also when it is odd.
            const int a_second =
                enemy.ailments[Ailment::Burning].power + enemy.ailments[Ailment::Poisoned].power;
            enemy.health -= (a_second + (world.tick / bite % 2)) / 2;
            if (enemy.has(Ailment::Burning)) {
                world.announce(Cue::Burn, enemy.position, Angle::degrees(-90));
                spread_fire(sim, enemy);
            }
        }
        for (Affliction& affliction : enemy.ailments.values) {
            if (affliction.left > 0) --affliction.left;
            if (affliction.left == 0) affliction.power = 0;
        }
    }
}

} // namespace td
