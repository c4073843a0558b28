#include "bot/glimpse.hpp"

#include "core/overloaded.hpp"
#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "sim/framing.hpp"
#include "sim/traps.hpp"

namespace td {
namespace {

using AtWall = Threat::AtWall;

Burst burst_of(const Catalog& catalog, const Effects& effects) {
    Burst burst;
    for (const Effect& effect : effects) {
        if (const auto* blast = std::get_if<effect::Blast>(&effect.deed))
            burst.radius = std::max(burst.radius, blast->radius);
        const auto* launch = std::get_if<effect::Launch>(&effect.deed);
        if (!launch || catalog.attacks[launch->attack].origin != Origin::Self) continue;
        const Projectile& kind = catalog.projectiles[catalog.attacks[launch->attack].projectile];
        burst.radius = std::max(burst.radius, kind.radius);
        burst.berth = std::max(burst.berth, kind.speed * std::min(kind.life, shortest_warning));
    }
    return burst;
}

/// A snaking shot is taken for a wide one that flies down the middle of its track.
void straighten(const motion::Weave& weave, const Shot& shot, Threat& threat) {
    const Vec phase = Vec::polar({Angle::full * (shot.age % weave.period) / weave.period}, 1);
    const Fixed half_width = shot.speed * weave.period * Fixed::ratio(weave.swing.steps, Angle::full);
    const bool began_rightward = ((shot.heading - shot.bearing).wrapped().steps > 0) == (phase.x > 0);
    threat.position -=
        Vec::polar(shot.bearing + Angle::degrees(began_rightward ? 90 : -90), half_width * phase.y);
    threat.velocity = Vec::polar(shot.bearing, shot.speed * Vec::polar(weave.swing * 2 / 3, 1).x);
    threat.radius += half_width;
}

/// The more of its speed goes outward, the faster a circling shot's course turns, and the more it gains.
void follow_spiral(const motion::Orbit& orbit, Threat& threat) {
    constexpr int steps_a_radian = 652;
    const Fixed speed = std::max(threat.velocity.length(), Fixed::ratio(1, 4));
    const Fixed outward = std::clamp<Fixed>(orbit.widen / speed, -1, 1);
    // Near enough to the square root.
    const Fixed sideways = 1 - (outward * outward * 2 / 3);
    const Fixed turn = Fixed::ratio(orbit.turn_a_second.steps, ticks_per_second);
    threat.turn = {(turn * (1 + outward * outward)).round()};
    threat.gain = orbit.widen * turn.abs() * sideways / steps_a_radian;
    threat.last_speed = orbit.widen > 0 ? speed * 2 : 0;
    threat.at_wall = AtWall::Passes;
}

void allow_for(const Motion& motion, const Shot& shot, const Projectile& kind, Threat& threat) {
    constexpr Fixed unsure = 4;
    std::visit(Overloaded{
                   [&](const motion::Curve& curve) { threat.turn = curve.turn_a_second / ticks_per_second; },
                   [&](const motion::Orbit& orbit) { follow_spiral(orbit, threat); },
                   [&](const motion::Brake& brake) { threat.gain = -kind.speed / brake.over; },
                   [&](const motion::Hasten& hasten) {
                       threat.gain = hasten.to / hasten.over;
                       threat.last_speed = hasten.to;
                   },
                   [&](const motion::Return& back) {
                       if (shot.returning) return;
                       threat.returns = back.after - shot.age;
                       threat.at_wall = AtWall::Returns;
                   },
                   [&](const motion::Weave& weave) { straighten(weave, shot, threat); },
                   [&](const auto& /*follows_someone*/) { threat.radius += unsure; },
               },
               motion.way);
}

class Onlooker {
public:
    Onlooker(const World& world, const Catalog& catalog, Glimpse& glimpse)
        : world_(world), catalog_(catalog), glimpse_(glimpse), screen_(framing(world, world.hero.position)) {}

    void see(const Shot& shot) {
        if (shot.team == Team::Hero || !shows(shot.position)) return;
        const Projectile& kind = catalog_.projectiles[shot.kind];
        Threat threat{.position = shot.position,
                      .velocity = shot.was_placed ? shot.position - shot.last_position
                                                  : Vec::polar(shot.heading, shot.speed),
                      .radius = kind.radius,
                      .at_wall = shot.bounces > 0 ? AtWall::Glances : AtWall::Ends,
                      .armed = kind.lob > 0 ? Threat::never : kind.arming - shot.age,
                      .ends = shot.life - shot.age,
                      .burst = burst_of(catalog_, kind.on_end)};
        if (shot.ghost || shot.returning || kind.lob > 0 || shot.speed == 0) threat.at_wall = AtWall::Passes;
        for (const Motion& motion : kind.motions) {
            if (motion.ages.contains(shot.age)) allow_for(motion, shot, kind, threat);
        }
        glimpse_.threats.push_back(threat);
        if (kind.lob > 0)
            expect_shots(kind.on_end, shot.position + (threat.velocity * threat.ends), shot.heading,
                         threat.ends);
        for (const Motion& motion : kind.motions) {
            const auto* aim = std::get_if<motion::Aim>(&motion.way);
            const Ticks wait = motion.ages.low - shot.age;
            if (!aim || wait < 0 || shot.speed > 0) continue;
            glimpse_.threats.push_back({.position = shot.position,
                                        .velocity = {aim->speed, 0},
                                        .radius = kind.radius,
                                        .starts = wait,
                                        .aimed_until = wait});
        }
    }

    void see(const Enemy& enemy) {
        if (enemy.stage == Stage::Marked || is_blinking(catalog_, enemy) || !shows(enemy.position)) return;
        const EnemyKind& kind = catalog_.enemies[enemy.kind];
        const EnemyState& state = state_of(catalog_, enemy);
        const bool shielded = is_guarded(catalog_, enemy, enemy.aim + Angle::degrees(180));
        glimpse_.foes.push_back({.id = enemy.id,
                                 .position = heart_of(catalog_, enemy),
                                 .velocity = enemy.position - enemy.last_position,
                                 .radius = kind.radius,
                                 .is_boss = kind.rank != Rank::Common,
                                 .can_be_hit = can_be_hit(catalog_, enemy),
                                 .just_hurt = world_.since(enemy.hit_at) < feel::white_ticks,
                                 .facing = enemy.aim,
                                 .guard = shielded ? state.guard : Angle{}});
        if (is_airborne(catalog_, enemy)) {
            Burst impact = enemy.stage == Stage::Acting ? burst_of(catalog_, state.on_end) : Burst{};
            impact.radius = std::max(impact.radius, kind.radius);
            const Ticks left = enemy.duration - enemy.elapsed;
            expect_burst(enemy.landing, impact, left);
            if (enemy.stage == Stage::Acting) expect_shots(state.on_end, enemy.landing, enemy.aim, left);
            return;
        }
        const bool glances = std::holds_alternative<gait::Bounce>(state.gait);
        glimpse_.threats.push_back({.position = enemy.position,
                                    .velocity = enemy.position - enemy.last_position,
                                    .radius = touch_of(kind),
                                    .at_wall = glances ? AtWall::Glances : AtWall::Halts});
        if (enemy.stage == Stage::Warning) heed_warning(enemy, kind, state);
    }

    void see(const Prop& prop) {
        const PropKind::Trap& trap = *catalog_.props[prop.kind].trap;
        const Vec place = centre_of(prop.tiles);
        if (!shows(place)) return;
        if (const std::optional<Ticks> left = trap_countdown(world_, prop, trap))
            expect(trap.effects, place, trap.aim, *left, std::nullopt);
    }

private:
    bool shows(Vec place) const { return screen_.contains(place.floor()); }

    /// With some room for a change of course.
    static Fixed touch_of(const EnemyKind& kind) { return (kind.radius / 2) + 4; }

    void heed_warning(const Enemy& enemy, const EnemyKind& kind, const EnemyState& state) {
        const Ticks left = state.warning->ticks - enemy.elapsed;
        const auto aimed_until =
            left > feel::committed_ticks ? std::optional(left - feel::committed_ticks) : std::nullopt;
        expect(state.on_start, heart_of(catalog_, enemy), enemy.aim, left, aimed_until);
        if (std::holds_alternative<gait::Stand>(state.gait))
            expect_burst(enemy.position, burst_of(catalog_, state.on_end), left + state.ticks.low);
        if (const auto* dash = std::get_if<gait::Dash>(&state.gait)) {
            glimpse_.threats.push_back({.position = enemy.position,
                                        .velocity = Vec::polar(enemy.aim, dash->speed),
                                        .radius = touch_of(kind),
                                        .at_wall = AtWall::Halts,
                                        .starts = left,
                                        .ends = left + state.ticks.high,
                                        .aimed_until = aimed_until});
        }
    }

    void expect(const Effects& effects, Vec at, Angle aim, Ticks wait, std::optional<Ticks> aimed_until) {
        expect_burst(at, burst_of(catalog_, effects), wait);
        expect_shots(effects, at, aim, wait, aimed_until);
    }

    /// Of a pattern yet to come it expects a shot along the aim, or the spokes of a ring whose aim is fixed.
    void expect_shots(const Effects& effects, Vec at, Angle aim, Ticks wait,
                      std::optional<Ticks> aimed_until = {}) {
        constexpr int most_spokes = 6;
        for (const Effect& effect : effects) {
            const auto* launch = std::get_if<effect::Launch>(&effect.deed);
            if (!launch) continue;
            const Attack& attack = catalog_.attacks[launch->attack];
            const Projectile& kind = catalog_.projectiles[attack.projectile];
            if (attack.origin != Origin::Self || kind.lob > 0) continue;
            const auto* ring = std::get_if<pattern::Ring>(&attack.pattern);
            const bool always_east = attack.aiming == Aiming::East;
            const int spokes =
                ring && ring->count <= most_spokes && (always_east || !aimed_until) ? ring->count : 1;
            for (int spoke = 0; spoke < spokes; ++spoke) {
                const Angle heading =
                    (always_east ? Angle{} : aim) + attack.offset + Angle{Angle::full * spoke / spokes};
                glimpse_.threats.push_back({.position = at,
                                            .velocity = Vec::polar(heading, kind.speed),
                                            .radius = kind.radius,
                                            .starts = wait + attack.delay,
                                            .ends = wait + attack.delay + kind.life,
                                            .aimed_until = always_east ? std::nullopt : aimed_until});
            }
        }
    }

    void expect_burst(Vec at, Burst burst, Ticks wait) {
        if (burst.reach() > 0)
            glimpse_.threats.push_back(
                {.position = at, .armed = Threat::never, .ends = wait, .burst = burst});
    }

    const World& world_;
    const Catalog& catalog_;
    Glimpse& glimpse_;
    Rect screen_;
};

} // namespace

void look(const World& world, const Catalog& catalog, Glimpse& glimpse) {
    glimpse.tick = world.tick;
    glimpse.fight = world.fight ? std::optional(world.fight->room) : std::nullopt;
    glimpse.hero = world.hero.position;
    glimpse.foes.clear();
    glimpse.threats.clear();
    if (!world.fight) return;

    Onlooker onlooker(world, catalog, glimpse);
    for (const Enemy& enemy : world.enemies) onlooker.see(enemy);
    for (const Shot& shot : world.shots) onlooker.see(shot);
    for (const PropIndex trap : world.traps) onlooker.see(world.props[trap]);
}

} // namespace td
