#include "bot/dodging.hpp"

#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"

namespace td {
namespace {

constexpr Ticks horizon = 30;
constexpr Ticks stride = 2;

/// Something harmful, expected to go on in a straight line from a moment on.
struct Threat {
    Vec position;
    Vec velocity;
    Fixed radius;
    Ticks begins = 0;

    bool covers(Vec place, Ticks later) const {
        return (position + velocity * std::max(later - begins, 0) - place).within(radius);
    }
};

Threat threat_of(const Catalog& catalog, const Enemy& enemy) {
    const Fixed radius = catalog.enemies[enemy.kind].radius + 6;
    if (is_airborne(catalog, enemy)) return {enemy.landing, {}, radius * 2};
    const auto* dash = std::get_if<gait::Dash>(&state_of(catalog, enemy).gait);
    if (dash && enemy.stage == Stage::Warning) {
        return {enemy.position, Vec::polar(enemy.aim, dash->speed), radius, enemy.duration - enemy.elapsed};
    }
    return {enemy.position, enemy.position - enemy.last_position, radius};
}

std::vector<Threat> threats_near(const World& world, const Catalog& catalog) {
    constexpr Fixed matters = 130;
    std::vector<Threat> threats;
    for (const Shot& shot : world.shots) {
        if (shot.team == Team::Hero || !(shot.position - world.hero.position).within(matters)) continue;
        threats.push_back(
            {shot.position, Vec::polar(shot.heading, shot.speed), catalog.projectiles[shot.kind].radius + 7});
    }
    for (const Enemy& enemy : world.enemies) {
        if (enemy.stage != Stage::Marked) threats.push_back(threat_of(catalog, enemy));
    }
    return threats;
}

/// How bad a course is: the sooner and the longer in harm's way, the worse.
struct Outlook {
    int danger = 0;
    Ticks first_harm = horizon;
};

Outlook foresee(const World& world, const std::vector<Threat>& threats, Vec direction, bool rolling) {
    Outlook outlook;
    Vec place = world.hero.position;
    for (Ticks later = stride; later <= horizon; later += stride) {
        const bool in_air = rolling && later <= feel::roll_air_ticks;
        const Fixed roll_speed = in_air ? feel::roll_air_speed : feel::roll_landing_speed;
        // A walk is looked at as a short one: the bot can stop again.
        const Fixed walk_speed = later <= horizon / 2 ? feel::walk_speed : 0;
        const Vec step = direction * (rolling ? roll_speed : walk_speed) * stride;
        place = world.map.slide(place, step, feel::hero_feet, Mover::Daredevil).position;
        if (in_air) continue;
        const bool falls = world.map.at(tile_at(place)) == Obstacle::Pit && (rolling || later <= 4 * stride);
        if (!falls &&
            std::ranges::none_of(threats, [&](const Threat& threat) { return threat.covers(place, later); }))
            continue;
        outlook.danger += (horizon + stride - later) * (falls ? 4 : 1);
        if (!falls) outlook.first_harm = std::min(outlook.first_harm, later);
    }
    return outlook;
}

struct Course {
    Vec direction;
    Outlook outlook;
};

Course best_course(const World& world, const std::vector<Threat>& threats, Vec wanted, bool rolling) {
    constexpr int directions = 12;
    const auto cost = [&](const Course& course) {
        return (course.direction - wanted).length() * 4 + course.outlook.danger;
    };
    const Vec first = rolling ? Vec::polar(wanted.angle(), 1) : wanted;
    Course best{first, foresee(world, threats, first, rolling)};
    if (best.outlook.danger == 0) return best;
    for (int index = rolling ? 1 : 0; index <= directions; ++index) {
        const Vec direction = index == 0 ? Vec{} : Vec::polar({Angle::full * index / directions}, 1);
        const Course course{direction, foresee(world, threats, direction, rolling)};
        if (cost(course) < cost(best)) best = course;
    }
    return best;
}

} // namespace

Input dodge(const World& world, const Catalog& catalog, Vec wanted) {
    constexpr Ticks too_soon = 4;
    const std::vector<Threat> threats = threats_near(world, catalog);
    const Course walk = best_course(world, threats, wanted, false);
    if (walk.outlook.first_harm > too_soon || world.hero.stance != Stance::Upright)
        return {.move = walk.direction};

    const Course roll = best_course(world, threats, wanted, true);
    if (roll.outlook.danger >= walk.outlook.danger) return {.move = walk.direction};
    Input input{.move = roll.direction};
    input.pressed[Action::Roll] = true;
    return input;
}

} // namespace td
