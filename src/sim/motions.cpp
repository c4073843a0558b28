#include "sim/motions.hpp"

#include "sim/enemy_body.hpp"

namespace td {
namespace {

/// How far a steady turn has gone after so many ticks.
Angle turned_by(Angle a_second, Ticks ticks) {
    return {static_cast<int>(std::int64_t{a_second.steps} * ticks / ticks_per_second % Angle::full)};
}

struct Helmsman {
    Sim sim;
    const Hero& hero;
    Shot& shot;
    Steering steering;

    void apply(const Motion& motion) {
        if (motion.ages.contains(shot.age)) std::visit(*this, motion.way);
    }

    void operator()(const motion::Home& home) const {
        constexpr Angle cone = Angle::degrees(60);
        if (shot.returning) return;
        Vec goal = hero.position;
        if (shot.team == Team::Hero) {
            const Enemy* foe = foe_near_aim(sim.world, sim.catalog, shot.position, shot.heading, cone);
            if (!foe) return;
            goal = heart_of(sim.catalog, *foe);
        }
        shot.heading = turned_toward(shot.heading, (goal - shot.position).angle(), home.turn);
    }

    void operator()(const motion::Steer& rudder) const {
        shot.heading = turned_toward(shot.heading, hero.aim, rudder.turn);
    }

    void operator()(const motion::Aim& aim) const {
        if (const std::optional<Target> foe = target_for(sim, hero, shot.team, shot.position))
            shot.heading = (foe->at - shot.position).angle();
        shot.speed = aim.speed;
    }

    void operator()(const motion::Brake& brake) const {
        shot.speed = std::max<Fixed>(shot.speed - sim.catalog.projectiles[shot.kind].speed / brake.over, 0);
    }

    void operator()(const motion::Hasten& hasten) const {
        if (shot.speed < hasten.to) shot.speed = std::min(shot.speed + hasten.to / hasten.over, hasten.to);
    }

    void operator()(const motion::Curve& curve) const {
        shot.heading = (shot.heading + turned_by(curve.turn_a_second, shot.age + 1) -
                        turned_by(curve.turn_a_second, shot.age))
                           .wrapped();
    }

    void operator()(const motion::Weave& weave) const {
        // A cosine, so that the shot snakes about its line of fire and not beside it. It leaves the muzzle
        // straight.
        const auto swing_at = [&](Ticks age) {
            return age < 1
                       ? 0
                       : Vec::polar({Angle::full * (age % weave.period) / weave.period}, weave.swing.steps)
                             .x.round();
        };
        const int side = index_of(shot.id) % 2 == 0 ? 1 : -1;
        shot.heading = shot.heading + Angle{side * (swing_at(shot.age) - swing_at(shot.age - 1))};
    }

    void operator()(const motion::Orbit& orbit) {
        constexpr Fixed widest = 1000;
        // It swings out no faster than a shot of its side flies.
        const Fixed swung_out = Fixed(std::min(shot.age + 1, 1000)) * (shot.team == Team::Hero ? 5 : 2);
        const Fixed widened = orbit.radius + orbit.widen * std::min(shot.age, 3600);
        const Angle round = shot.bearing + turned_by(orbit.turn_a_second, shot.age);
        shot.position =
            owners_place() + Vec::polar(round, std::clamp<Fixed>(std::min(widened, swung_out), 0, widest));
        shot.heading = round + Angle::degrees(orbit.turn_a_second.steps < 0 ? -90 : 90);
        steering.placed = true;
    }

    void operator()(const motion::Return& back) {
        steering.comes_back = true;
        if (shot.age >= back.after) shot.turn_back();
        if (!shot.returning) return;
        const Vec home = (shot.team == Team::Hero ? hero.position : owners_place()) - shot.position;
        shot.heading = home.angle();
        steering.caught = home.within(shot.speed * 2);
    }

    void operator()(const motion::Held& held) {
        shot.position = hero.position + Vec::polar(shot.heading, held.reach);
        if (shot.age == 0) shot.last_position = shot.position;
        steering.placed = steering.held = true;
    }

    void operator()(const motion::Follow& follow) {
        // Companions drift round the hero, each from a start of its own.
        const Angle round =
            Angle::degrees((137 * static_cast<int>(index_of(shot.id) % 360)) + (shot.age % 360));
        shot.position += (hero.position + Vec::polar(round, follow.distance) - shot.position) / 8;
        shot.heading = hero.aim;
        steering.placed = true;
    }

    /// Where the owner is or, once it is gone, where it last was.
    Vec owners_place() const {
        if (shot.owner == hero.id) shot.origin = hero.position;
        if (const Enemy* owner = find_enemy(sim.world, shot.owner))
            shot.origin = heart_of(sim.catalog, *owner);
        return shot.origin;
    }
};

} // namespace

Steering steer(Sim sim, const Hero& hero, Shot& shot, const std::vector<const Motion*>& from_perks) {
    const Projectile& kind = sim.catalog.projectiles[shot.kind];
    if (kind.motions.empty() && from_perks.empty()) return {};
    Helmsman helmsman{sim, hero, shot};
    if (!shot.reflected) {
        for (const Motion& motion : kind.motions) helmsman.apply(motion);
    }
    if (shot.cause().is_from_weapon() && kind.speed > 0 && kind.lob == 0 && kind.beam == 0 &&
        !helmsman.steering.placed) {
        for (const Motion* motion : from_perks) helmsman.apply(*motion);
    }
    return helmsman.steering;
}

} // namespace td
