#include "bot/dodging.hpp"

#include "bot/feet.hpp"
#include "sim/feel.hpp"

namespace td {
namespace {

constexpr int compass_points = 12;
/// A walk goes straight for one of these times, and then stops.
constexpr Ticks long_walk = 24;
constexpr Ticks sidestep = 8;
constexpr Ticks last_moment = 2 * thought_ticks;

struct Course {
    Vec direction;
    /// The sooner and the longer in harm's way, the more.
    int cost = std::numeric_limits<int>::max();
    Ticks first_hit = Threat::never;
};

/// Tries courses against the forecast, and keeps the cheapest.
class Pilot {
public:
    Pilot(const World& world, const Catalog& catalog, const Forecast& forecast, Vec wanted)
        : world_(world), hero_(world.hero), forecast_(forecast), grip_(grip_of(world, catalog, world.hero)),
          wanted_(wanted) {}

    const Course& best() const { return best_; }

    void try_walk(Vec direction, Ticks length) {
        Course course{direction, detour(direction)};
        const Fixed pull = grip_.speed * Forecast::moment_ticks / grip_.to_full_speed;
        Vec place = hero_.position;
        Vec velocity = hero_.velocity;
        for (Ticks later = Forecast::moment_ticks; goes_on(course, later); later += Forecast::moment_ticks) {
            velocity += ((later <= length ? direction * grip_.speed : Vec{}) - velocity).at_most(pull);
            const Vec next = moved(place, velocity);
            if (!is_drop(world_, next)) place = next;
            suffer(course, place, later);
        }
        keep_if_best(course);
    }

    /// `elapsed` is how much of the roll is done already.
    void try_roll(Vec direction, Ticks elapsed) {
        // A roll cannot be steered and stops the weapon, so it has to be clearly better.
        constexpr int reluctance = 40;
        constexpr int fall = 2000;
        Course course{direction, detour(direction) + reluctance};
        Vec place = hero_.position;
        for (Ticks later = Forecast::moment_ticks; goes_on(course, later); later += Forecast::moment_ticks) {
            if (elapsed + later > feel::roll_ticks) break;
            const bool in_air = elapsed + later <= feel::roll_air_ticks;
            const Fixed speed = in_air ? feel::roll_air_speed : feel::roll_landing_speed;
            place = moved(place, direction * speed * hero_.scale(Stat::RollSpeed));
            if (in_air) continue;
            if (is_drop(world_, place)) course.cost += fall;
            suffer(course, place, later);
        }
        if (course.cost < best_.cost) rolls_ = true;
        keep_if_best(course);
    }

    Dodge choice() const { return {best_.direction, rolls_, best_.first_hit <= thought_ticks + 1}; }

private:
    int detour(Vec direction) const { return ((direction - wanted_).length() * 8).round(); }

    bool goes_on(const Course& course, Ticks later) const {
        return later <= Forecast::horizon && course.cost < best_.cost;
    }

    Vec moved(Vec place, Vec velocity) const {
        if (velocity.is_zero()) return place;
        const Vec step = velocity * Forecast::moment_ticks;
        if (world_.map.fits(place + step, feel::hero_feet, Mover::Daredevil)) return place + step;
        return world_.map.slide(place, step, feel::hero_feet, Mover::Daredevil).position;
    }

    void suffer(Course& course, Vec place, Ticks later) const {
        constexpr int hit_over_close = 12;
        if (later < std::max(hero_.mercy, hero_.shielded)) return;
        const Forecast::Peril peril = forecast_.at(place, later);
        if (peril == Forecast::Peril::None) return;
        const int urgency = 1 + ((Forecast::horizon - later) / 4);
        course.cost += peril == Forecast::Peril::Hit ? urgency * hit_over_close : urgency;
        if (peril == Forecast::Peril::Hit) course.first_hit = std::min(course.first_hit, later);
    }

    void keep_if_best(const Course& course) {
        if (course.cost < best_.cost) best_ = course;
    }

    const World& world_;
    const Hero& hero_;
    const Forecast& forecast_;
    Grip grip_;
    Vec wanted_;
    Course best_;
    bool rolls_ = false;
};

Vec compass_point(int index) {
    return Vec::polar({Angle::full * index / compass_points}, 1);
}

} // namespace

Dodge dodge(const World& world, const Catalog& catalog, const Forecast& forecast, Vec wanted) {
    const Hero& hero = world.hero;
    Pilot pilot(world, catalog, forecast, wanted);
    if (hero.stance == Stance::Rolling) {
        pilot.try_roll(Vec::polar(hero.roll_direction, 1), hero.elapsed);
        return {.direction = wanted, .is_cornered = pilot.choice().is_cornered};
    }

    pilot.try_walk(wanted, long_walk);
    if (pilot.best().cost == 0) return pilot.choice();
    pilot.try_walk({}, 0);
    for (int index = 0; index < compass_points; ++index) {
        for (const Ticks length : {long_walk, sidestep}) pilot.try_walk(compass_point(index), length);
    }
    if (pilot.best().first_hit > last_moment) return pilot.choice();
    for (int index = 0; index < compass_points; ++index) pilot.try_roll(compass_point(index), 0);
    return pilot.choice();
}

} // namespace td
