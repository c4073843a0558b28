#include "sim/gaits.hpp"

#include "core/overloaded.hpp"
#include "sim/enemy_body.hpp"
#include "sim/framing.hpp"
#include "sim/spots.hpp"

namespace td {
namespace {

Mover mover_of(const EnemyKind& kind) {
    return kind.flies ? Mover::Flyer : Mover::Walker;
}

Girth girth_of(const EnemyKind& kind) {
    return feet_of(kind).x > tile_size / 2 ? Girth::Broad : Girth::Slim;
}

/// A body too large even for a broad trail follows it as well as it can, and slides.
Vec along(const Trail& trail, const TileMap& map, const EnemyKind& kind, Vec from, Fixed speed) {
    const int half =
        std::min(feet_of(kind).x, (girth_of(kind) == Girth::Broad ? tile_size : tile_size / 2) - 1);
    return (trail.waypoint(map, from, {half, half}) - from).at_most(speed);
}

Fixed widest_enemy(Sim sim) {
    Fixed widest = 0;
    for (const Enemy& enemy : sim.world.enemies)
        widest = std::max(widest, sim.catalog.enemies[enemy.kind].radius);
    return widest;
}

} // namespace

Gaits::Gaits(Sim sim, const Hero& hero)
    : sim_(sim), hero_(hero), crowd_(sim.world, sim.catalog, widest_enemy(sim)),
      view_(framing(sim.world, hero.position).grown(-tile_size)) {}

bool Gaits::move(Enemy& enemy) {
    World& world = sim_.world;
    if (enemy.stage == Stage::Marked) return false;
    if (is_airborne(sim_.catalog, enemy) || is_blinking(sim_.catalog, enemy)) {
        if (!loses_tick(world, enemy))
            enemy.position += (enemy.landing - enemy.position) / std::max(enemy.duration - enemy.elapsed, 1);
        return false;
    }
    const EnemyKind& kind = sim_.catalog.enemies[enemy.kind];
    const auto slide = [&](Vec by) {
        const TileMap::Slide slid = world.map.slide(enemy.position, by, feet_of(kind), mover_of(kind));
        enemy.position = slid.position;
        return slid.blocked;
    };
    const PropKind* surface =
        kind.flies || kind.rank != Rank::Common ? nullptr : surface_at(world, sim_.catalog, enemy.position);
    slide(enemy.knockback + elbow_room(enemy) + (surface ? surface->current : Vec{}));
    enemy.knockback = enemy.knockback * Fixed::ratio(4, 5);
    if (enemy.stage != Stage::Acting || enemy.has(Ailment::Stunned)) return false;

    const Percent haste = enemy.elite ? sim_.catalog.elites[*enemy.elite].haste : 0;
    const Vec step = stride(enemy) * Fixed::ratio(100 + haste, is_slowed(world, enemy) ? 200 : 100);
    if (!slide(step)) return false;
    const auto stopped = [&](Vec by) {
        return !world.map.fits(enemy.position + by, feet_of(kind), mover_of(kind));
    };
    enemy.heading = glanced(enemy.heading, stopped({step.x, 0}), stopped({0, step.y}));
    enemy.clockwise = !enemy.clockwise;
    return true;
}

Vec Gaits::stride(Enemy& enemy) {
    constexpr Fixed panic = 1;
    const EnemyState& state = state_of(sim_.catalog, enemy);
    if (enemy.has(Ailment::Scared) && !state.warning && !state.hidden) return fleeing(enemy, panic);
    return std::visit(Overloaded{
                          [&](const gait::Chase& chase) { return toward_hero(enemy, chase.speed); },
                          [&](const gait::Circle& circle) { return circling(enemy, circle); },
                          [&](const gait::Flee& flee) { return fleeing(enemy, flee.speed); },
                          [&](const gait::Wander& wander) {
                              return in_view(enemy) ? Vec::polar(enemy.heading, wander.speed)
                                                    : toward_hero(enemy, wander.speed);
                          },
                          [&](const gait::Escort& escort) { return escorting(enemy, escort.speed); },
                          [&](const gait::Centre& centre) {
                              return toward(enemy, centre_of(heros_room(sim_.world)), centre.speed);
                          },
                          [&](const gait::Bounce& bounce) { return Vec::polar(enemy.heading, bounce.speed); },
                          [&](const gait::Dash& dash) { return Vec::polar(enemy.aim, dash.speed); },
                          [](gait::Stand /*tag*/) { return Vec{}; },
                          // These two go to their landing, in move().
                          [](gait::Leap /*tag*/) { return Vec{}; },
                          [](gait::Blink /*tag*/) { return Vec{}; },
                      },
                      state.gait);
}

bool Gaits::in_view(const Enemy& enemy) const {
    return view_.contains(enemy.position.floor());
}

Vec Gaits::toward_hero(const Enemy& enemy, Fixed speed) {
    const World& world = sim_.world;
    const EnemyKind& kind = sim_.catalog.enemies[enemy.kind];
    if (is_straight_run(world.map, enemy.position, hero_.position, feet_of(kind), mover_of(kind)))
        return (hero_.position - enemy.position).at_most(speed);
    const auto trail = to_hero_
                           .try_emplace({mover_of(kind), girth_of(kind)}, world.map, heros_room(world),
                                        hero_.position, mover_of(kind), girth_of(kind))
                           .first;
    return along(trail->second, world.map, kind, enemy.position, speed);
}

Vec Gaits::toward(const Enemy& enemy, Vec goal, Fixed speed) const {
    const World& world = sim_.world;
    const EnemyKind& kind = sim_.catalog.enemies[enemy.kind];
    if (world.map.is_clear(enemy.position, goal, feet_of(kind), mover_of(kind)))
        return (goal - enemy.position).at_most(speed);
    return along(Trail(world.map, heros_room(world), goal, mover_of(kind), girth_of(kind)), world.map, kind,
                 enemy.position, speed);
}

Vec Gaits::circling(const Enemy& enemy, const gait::Circle& circle) {
    if (!in_view(enemy) || !sim_.world.map.sees(enemy.position, hero_.position))
        return toward_hero(enemy, circle.speed);

    // Sideways at the right distance, leaning in or out by up to 60 degrees elsewhere.
    const Vec offset = hero_.position - enemy.position;
    const int lean = std::clamp((offset.length() - circle.distance).round() * 2, -60, 60);
    const Angle turn = Angle::degrees(90 - lean);
    return Vec::polar(enemy.clockwise ? offset.angle() - turn : offset.angle() + turn, circle.speed);
}

/// At a slant, so that it runs along a wall and does not press into it. It never leaves the screen.
Vec Gaits::fleeing(const Enemy& enemy, Fixed speed) {
    if (!in_view(enemy)) return toward_hero(enemy, speed);
    return Vec::polar((enemy.position - hero_.position).angle() + Angle::degrees(enemy.clockwise ? 25 : -25),
                      speed);
}

/// It keeps to one for as long as that can be hit, and then takes the nearest.
const Enemy* Gaits::ward_of(Enemy& escort) {
    const Enemy* ward = find_enemy(sim_.world, escort.ward);
    if (ward && can_be_hit(sim_.catalog, *ward)) return ward;
    ward = nullptr;
    const auto remoteness = [&](const Enemy& other) {
        return (other.position - escort.position).raw_length_squared();
    };
    for (const Enemy& other : sim_.world.enemies) {
        if (other.kind == escort.kind || !can_be_hit(sim_.catalog, other)) continue;
        if (!ward || remoteness(other) < remoteness(*ward)) ward = &other;
    }
    if (ward) escort.ward = ward->id;
    return ward;
}

Vec Gaits::escorting(Enemy& enemy, Fixed speed) {
    constexpr Fixed before_it = 26;
    const Enemy* ward = ward_of(enemy);
    if (!ward) return toward_hero(enemy, speed);
    const Vec post = ward->position + (hero_.position - ward->position).at_most(before_it);
    return toward(enemy, heros_room(sim_.world).contains(tile_at(post)) ? post : ward->position, speed);
}

Vec Gaits::elbow_room(const Enemy& enemy) const {
    constexpr Fixed push = Fixed::ratio(1, 2);
    constexpr Fixed overlap = 3;
    const EnemyKind& kind = sim_.catalog.enemies[enemy.kind];
    if (kind.rank != Rank::Common) return {};
    Vec away;
    crowd_.for_each_touching(enemy.position, kind.radius - overlap, [&](std::size_t index) {
        const Enemy& other = sim_.world.enemies[index];
        if (other.id == enemy.id) return;
        const Vec offset = enemy.position - other.position;
        away += offset.is_zero() ? Vec{enemy.id < other.id ? push : -push, 0} : offset.with_length(push);
    });
    return away.at_most(push);
}

} // namespace td
