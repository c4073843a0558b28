#include "bot/forecast.hpp"

#include "sim/feel.hpp"

namespace td {
namespace {

/// The hero's hurtbox is a square, and this circle just holds it.
constexpr Fixed hero_radius = Fixed::ratio(feel::hero_hurt_reach * 3, 2);
/// A miss by less than this is too close for comfort.
constexpr Fixed comfort = 4;

/// How far from where it stands the hero could be touched, so much later.
Fixed reach_after(Ticks later) {
    return (feel::roll_air_speed * std::min(later, feel::roll_air_ticks + 4)) + hero_radius + comfort;
}

void bend(Threat& threat) {
    const Fixed speed = threat.velocity.length();
    const Fixed gained = speed + (threat.gain * Forecast::moment_ticks);
    const Fixed next = threat.gain > 0 ? std::min(gained, std::max(threat.last_speed, speed))
                                       : std::max(gained, threat.last_speed);
    const Vec ahead = threat.velocity.with_length(next);
    const Vec turn = Vec::polar(threat.turn * Forecast::moment_ticks, 1);
    threat.velocity = (ahead * turn.x) + (Vec{-ahead.y, ahead.x} * turn.y);
}

void turn_back(Threat& threat) {
    threat.velocity = -threat.velocity;
    threat.at_wall = Threat::AtWall::Passes;
    threat.returns = Threat::never;
}

/// Moves a threat on by one moment. False if a wall ends it.
bool advance(const TileMap& map, Threat& threat) {
    if (threat.turn.steps != 0 || threat.gain != 0) bend(threat);
    const Vec next = threat.position + (threat.velocity * Forecast::moment_ticks);
    const auto is_wall = [&](Vec place) { return map.blocks(tile_at(place), Mover::Flyer); };
    if (threat.at_wall == Threat::AtWall::Passes || !is_wall(next) || is_wall(threat.position)) {
        threat.position = next;
    } else if (threat.at_wall == Threat::AtWall::Glances) {
        const Angle heading = glanced(threat.velocity.angle(), is_wall({next.x, threat.position.y}),
                                      is_wall({threat.position.x, next.y}));
        threat.velocity = Vec::polar(heading, threat.velocity.length());
    } else if (threat.at_wall == Threat::AtWall::Returns) {
        turn_back(threat);
    } else {
        return threat.at_wall == Threat::AtWall::Halts;
    }
    return true;
}

/// Most threats can be ruled out without following them.
bool could_come_near(const Threat& threat, Vec hero, Ticks within) {
    const Fixed near = reach_after(Forecast::horizon) + std::max(threat.radius, threat.burst.reach());
    const Vec travel = threat.velocity * within;
    const bool straight = threat.turn.steps == 0 && threat.gain <= 0 &&
                          threat.at_wall != Threat::AtWall::Glances &&
                          threat.at_wall != Threat::AtWall::Returns;
    if (straight) return (threat.position + (travel / 2) - hero).within(near + (travel.length() / 2));
    return (threat.position - hero).within(near + travel.length() + (threat.last_speed * within));
}

} // namespace

void Forecast::update(const World& world, const Eyes& eyes) {
    for (std::vector<Disc>& discs : discs_) discs.clear();
    const Ticks age = world.tick - eyes.seen().tick;
    for (Threat threat : eyes.seen().threats) {
        if (threat.aimed_until) {
            threat.velocity = (eyes.hero_after(*threat.aimed_until) - threat.position)
                                  .with_length(threat.velocity.length());
        }
        if (could_come_near(threat, world.hero.position, age + horizon)) follow(world, threat, age);
    }
}

void Forecast::follow(const World& world, Threat threat, Ticks age) {
    // An odd tick of its age is made up first, so that the rest falls on whole moments.
    Ticks time = age % moment_ticks;
    if (threat.starts == 0) threat.position += threat.velocity * time;
    while (time < std::min(threat.ends, age + horizon)) {
        time += moment_ticks;
        if (time <= threat.starts) continue;
        if (time > threat.returns) turn_back(threat);
        if (!advance(world.map, threat)) break;
        if (time >= threat.armed) add(world.hero.position, {threat.position, threat.radius}, time - age);
    }
    if (threat.burst.reach() == 0 || time >= age + horizon) return;
    // It keeps away until it has had time to see what came of the burst.
    for (Ticks later = time - age - moment_ticks; later <= time + thought_ticks; later += moment_ticks) {
        add(world.hero.position, {threat.position, threat.burst.radius}, later);
        if (threat.burst.berth > 0)
            add(world.hero.position, {threat.position, threat.burst.berth, Peril::Close}, later);
    }
}

void Forecast::add(Vec hero, Disc disc, Ticks later) {
    if (later > 0 && later <= horizon && (disc.centre - hero).within(disc.radius + reach_after(later)))
        discs_[(later / moment_ticks) - 1].push_back(disc);
}

Forecast::Peril Forecast::at(Vec place, Ticks later) const {
    Peril peril = Peril::None;
    for (const Disc& disc : discs_[(later / moment_ticks) - 1]) {
        const Vec offset = disc.centre - place;
        if (!offset.within(disc.radius + hero_radius + comfort)) continue;
        if (disc.peril == Peril::Hit && offset.within(disc.radius + hero_radius)) return Peril::Hit;
        peril = Peril::Close;
    }
    return peril;
}

} // namespace td
