#include "sim/gaits.hpp"

#include "core/overloaded.hpp"
#include "sim/enemy_body.hpp"
#include "sim/framing.hpp"

namespace td {
namespace {

Mover mover_of(const EnemyKind& kind) {
    return kind.flies ? Mover::Flyer : Mover::Walker;
}

} // namespace

bool Gaits::move(Enemy& enemy) {
    if (enemy.stage == Stage::Marked) return false;
    if (is_airborne(sim_.catalog, enemy)) {
        enemy.position += (enemy.landing - enemy.position) / std::max(enemy.duration - enemy.elapsed, 1);
        return false;
    }
    const EnemyKind& kind = sim_.catalog.enemies[enemy.kind];
    const auto slide = [&](Vec by) {
        const TileMap::Slide slid = sim_.world.map.slide(enemy.position, by, feet_of(kind), mover_of(kind));
        enemy.position = slid.position;
        return slid.blocked;
    };
    slide(enemy.knockback + elbow_room(enemy));
    enemy.knockback = enemy.knockback * Fixed::ratio(4, 5);

    const bool blocked = enemy.stage == Stage::Acting && slide(stride(enemy));
    if (blocked) enemy.clockwise = !enemy.clockwise;
    return blocked;
}

Vec Gaits::stride(const Enemy& enemy) {
    return std::visit(Overloaded{
                          [&](const gait::Chase& chase) { return toward_hero(enemy, chase.speed); },
                          [&](const gait::Circle& circle) { return circling(enemy, circle); },
                          [&](const gait::Dash& dash) { return Vec::polar(enemy.aim, dash.speed); },
                          [](const gait::Stand&) { return Vec{}; },
                          [](const gait::Leap&) { return Vec{}; },
                      },
                      state_of(sim_.catalog, enemy).gait);
}

Vec Gaits::toward_hero(const Enemy& enemy, Fixed speed) {
    const World& world = sim_.world;
    const EnemyKind& kind = sim_.catalog.enemies[enemy.kind];
    std::optional<Trail>& trail = kind.flies ? by_air_ : on_foot_;
    if (!trail)
        trail.emplace(world.map, world.floor.rooms[world.fight->room].box, hero_.position, mover_of(kind));
    // The trail is made of single tiles, so a larger body follows it as well as it can and slides.
    const int half = std::min(feet_of(kind).x, (tile_size / 2) - 1);
    return (trail->waypoint(world.map, enemy.position, {half, half}) - enemy.position).at_most(speed);
}

Vec Gaits::circling(const Enemy& enemy, const gait::Circle& circle) {
    const Vec offset = hero_.position - enemy.position;
    const bool in_view =
        framing(sim_.world, hero_.position).grown(-tile_size).contains(enemy.position.floor()) &&
        sim_.world.map.sees(enemy.position, hero_.position);
    if (!in_view) return toward_hero(enemy, circle.speed);

    // Sideways at the right distance, leaning in or out by up to 60 degrees elsewhere.
    const int lean = std::clamp((offset.length() - circle.distance).round() * 2, -60, 60);
    const Angle turn = Angle::degrees(90 - lean);
    return Vec::polar(enemy.clockwise ? offset.angle() - turn : offset.angle() + turn, circle.speed);
}

Vec Gaits::elbow_room(const Enemy& enemy) const {
    constexpr Fixed push = Fixed::ratio(1, 2);
    const EnemyKind& kind = sim_.catalog.enemies[enemy.kind];
    if (kind.rank != Rank::Common) return {};
    Vec away;
    for (const Enemy& other : sim_.world.enemies) {
        const Vec offset = enemy.position - other.position;
        if (other.id == enemy.id || !offset.within(kind.radius + sim_.catalog.enemies[other.kind].radius - 3))
            continue;
        away += offset.is_zero() ? Vec{enemy.id < other.id ? push : -push, 0} : offset.with_length(push);
    }
    return away.at_most(push);
}

} // namespace td
