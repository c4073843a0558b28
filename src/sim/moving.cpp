#include "sim/moving.hpp"

#include "sim/feel.hpp"
#include "sim/harm.hpp"
#include "sim/perks.hpp"
#include "sim/props.hpp"

namespace td {
namespace {

/// The sideways step that would take the hero round the corner that it is pushing straight at.
Vec corner_nudge(const TileMap& map, Vec position, Vec move) {
    const bool across = move.x.abs() > move.y.abs() * 2;
    const bool down = move.y.abs() > move.x.abs() * 2;
    if (!across && !down) return {};
    const Vec ahead = (across ? Vec{move.x, 0} : Vec{0, move.y}).with_length(1);
    if (map.fits(position + ahead, feel::hero_feet, Mover::Daredevil)) return {};
    const Vec sideways = across ? Vec{0, 1} : Vec{1, 0};
    for (int distance = 1; distance <= feel::corner_nudge; ++distance) {
        for (const Vec side : {sideways, -sideways}) {
            if (map.fits(position + side * distance + ahead, feel::hero_feet, Mover::Daredevil)) return side;
        }
    }
    return {};
}

void travel(Sim sim, Hero& hero) {
    const World& world = sim.world;
    const auto slide = [&](Vec by) {
        const TileMap::Slide slid = world.map.slide(hero.position, by, feel::hero_feet, Mover::Daredevil);
        hero.position = slid.position;
        return slid.blocked;
    };
    hero.velocity = hero.velocity.at_most(tile_size / 2);
    if (slide(hero.velocity)) slide(corner_nudge(world.map, hero.position, hero.velocity));
    const Vec current = grip_of(world, sim.catalog, hero).current;
    if (!(hero.thrown + current).is_zero()) slide(hero.thrown + current);
    hero.thrown = hero.thrown * Fixed::ratio(4, 5);

    const Point tile = tile_at(hero.position);
    if (world.map.at(tile) == Obstacle::None && current.is_zero()) hero.footing = centre_of(tile);
}

void fall_if_over_pit(World& world, Hero& hero) {
    if (hero.stats[Stat::Flight] > 0) return;
    // A toe on the brink is enough to stand.
    for (const Point tile : tiles_under(hero.position, {2, 2})) {
        if (world.map.at(tile) != Obstacle::Pit) return;
    }
    hero.take_stance(Stance::Falling);
    hero.carried.reset();
    world.announce(Cue::Fall, hero.position);
}

void walk(Sim sim, Hero& hero, Vec move) {
    constexpr Ticks step_interval = 16;
    World& world = sim.world;
    const Grip grip = grip_of(world, sim.catalog, hero);
    hero.velocity += (move.at_most(1) * grip.speed - hero.velocity)
                         .at_most(std::max(grip.speed, feel::walk_speed) / grip.to_full_speed);
    travel(sim, hero);
    if (!move.is_zero() && world.tick % step_interval == 0) world.announce(Cue::Step, hero.position);
    fall_if_over_pit(world, hero);
}

void smash_pots(Sim sim, const Hero& hero) {
    for (const Point tile : tiles_under(hero.position + hero.velocity, feel::hero_feet)) {
        const std::optional<PropIndex> index = prop_on(sim.world, tile);
        if (!index) continue;
        const Prop& prop = sim.world.props[*index];
        if (sim.catalog.props[prop.kind].thrown) damage_prop(sim, *index, prop.health);
    }
}

void roll(Sim sim, Hero& hero) {
    ++hero.elapsed;
    const bool in_air = hero.is_in_air();
    hero.velocity =
        Vec::polar(hero.roll_direction,
                   (in_air ? feel::roll_air_speed : feel::roll_landing_speed) * hero.scale(Stat::RollSpeed));
    smash_pots(sim, hero);
    travel(sim, hero);
    if (hero.elapsed == feel::roll_air_ticks) {
        sim.world.announce(Cue::Land, hero.position);
        trigger(sim, hero, Trigger::Land);
    }
    if (hero.elapsed == feel::roll_ticks) hero.take_stance(Stance::Upright);
    if (!in_air) fall_if_over_pit(sim.world, hero);
}

void begin_roll(Sim sim, Hero& hero, Vec move) {
    hero.take_stance(Stance::Rolling);
    hero.roll_direction = move.is_zero() ? hero.aim : move.angle();
    sim.world.announce(Cue::Roll, hero.position, hero.roll_direction);
    hero.grazed = false;
    trigger(sim, hero, Trigger::Roll);
}

void stand_at(World& world, Hero& hero, Vec place) {
    hero.take_stance(Stance::Upright);
    hero.place(place);
    hero.footing = place;
    hero.velocity = hero.thrown = {};
    world.announce(Cue::Arrive, place);
}

} // namespace

Grip grip_of(const World& world, const Catalog& catalog, const Hero& hero) {
    Grip grip{feel::walk_speed * hero.scale(Stat::WalkSpeed), feel::ticks_to_full_speed};
    if (hero.is_in_air() || hero.stats[Stat::Flight] > 0) return grip;
    if (world.floor.tiles.at_or(tile_at(hero.position), Terrain::Void) == Terrain::Hazard)
        grip.speed = grip.speed / 2;
    if (const PropKind* surface = surface_at(world, catalog, hero.position)) {
        grip.current = surface->current;
        if (surface->slippery) grip.to_full_speed = feel::ticks_to_full_speed_on_ice;
    }
    return grip;
}

void blink(World& world, Hero& hero, Vec jump) {
    constexpr int stride = 4;
    if (!hero.can_act()) return;
    const int strides = (jump.length().floor() / stride) + 1;
    Vec goal = hero.position;
    for (int done = 1; done <= strides; ++done) {
        const Vec next = hero.position + jump * done / strides;
        // It ends at a room's edge too, since a room is entered by its door.
        if (!world.map.fits(next, feel::hero_feet, Mover::Daredevil) ||
            world.areas.at(tile_at(next)) != world.area)
            break;
        if (world.map.fits(next, feel::hero_feet, Mover::Walker)) goal = next;
    }
    world.announce(Cue::Arrive, hero.position);
    world.announce(Cue::Arrive, goal);
    hero.place(goal);
}

void move_hero(Sim sim, Hero& hero, const Input& input) {
    if (hero.mercy > 0) --hero.mercy;
    if (hero.shielded > 0) --hero.shielded;
    if (hero.stance == Stance::Upright && hero.take_press(Action::Roll)) begin_roll(sim, hero, input.move);

    switch (hero.stance) {
    case Stance::Upright: walk(sim, hero, input.move); break;
    case Stance::Rolling: roll(sim, hero); break;
    case Stance::Falling:
        if (++hero.elapsed < feel::fall_ticks) break;
        stand_at(sim.world, hero, hero.footing);
        if (hero.shielded == 0) lose_health(sim, hero, std::nullopt);
        break;
    case Stance::Teleporting:
        if (++hero.elapsed == feel::teleport_ticks) stand_at(sim.world, hero, hero.teleport_goal);
        break;
    case Stance::Descending:
    case Stance::Dead: ++hero.elapsed; break;
    }
}

} // namespace td
