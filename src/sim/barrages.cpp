#include "sim/barrages.hpp"

#include "sim/enemy_body.hpp"
#include "sim/spots.hpp"
#include "sim/volley.hpp"

namespace td {
namespace {

/// Keeps an attack with its owner. False if the owner is dead.
bool follow_owner(Sim sim, const Hero& hero, Cause& cause) {
    if (!cause.owner) return true;
    if (cause.owner == hero.id) {
        cause.at = hero.position;
        return hero.stance != Stance::Dead;
    }
    const Enemy* owner = find_enemy(sim.world, cause.owner);
    if (owner) cause.at = heart_of(sim.catalog, *owner);
    return owner != nullptr;
}

Angle ahead_of(const Target& foe, Vec from, Fixed speed) {
    const Fixed flight = speed > Fixed::ratio(1, 2) ? (foe.at - from).length() / speed : ticks_per_second;
    return (foe.at + foe.velocity * std::min<Fixed>(flight, ticks_per_second) - from).angle();
}

void take_aim(Sim sim, Barrage& barrage, const std::optional<Target>& foe) {
    const Attack& attack = sim.catalog.attacks[barrage.attack];
    Cause& cause = barrage.cause;
    Enemy* owner = find_enemy(sim.world, cause.owner);
    // An enemy's first volley keeps to the aim that its warning showed.
    const bool committed = owner && barrage.fired == 0 && attack.delay == 0 && attack.aiming == Aiming::Foe;
    if (attack.aiming == Aiming::East) cause.aim = {};
    if (!foe || committed || attack.aiming == Aiming::Given || attack.aiming == Aiming::East) return;
    cause.aim = attack.aiming == Aiming::Foe
                    ? (foe->at - cause.at).angle()
                    : ahead_of(*foe, cause.at, sim.catalog.projectiles[attack.projectile].speed);
    if (owner && !std::holds_alternative<gait::Dash>(state_of(sim.catalog, *owner).gait))
        owner->aim = cause.aim;
}

Angle turn_of(const Attack& attack, int volley) {
    if (attack.sway == 0) return attack.offset + attack.turn * volley;
    const int place = volley % (2 * attack.sway);
    return attack.offset + attack.turn * std::min(place, (2 * attack.sway) - place);
}

/// From the middle of the wall behind the aim, straight across the room.
void cross_from_wall(const World& world, Cause& cause) {
    constexpr int quarter = Angle::full / 4;
    cause.aim = {floor_div(cause.aim.steps + (quarter / 2), quarter) * quarter};
    const Rect inside = heros_room(world).grown(-1);
    const Vec middle = centre_of(inside);
    cause.at = nearest_in(inside, middle - Vec::polar(cause.aim, inside.scaled(tile_size).w +
                                                                     inside.scaled(tile_size).h)) +
               Vec::polar(cause.aim, 4);
}

void fire_next(Sim sim, const Hero& hero, Barrage& barrage) {
    const Attack& attack = sim.catalog.attacks[barrage.attack];
    const bool seeks = attack.aiming == Aiming::Foe || attack.aiming == Aiming::Ahead ||
                       attack.origin == Origin::Foe || attack.origin == Origin::RoundFoe;
    const std::optional<Target> foe =
        seeks ? target_for(sim, hero, barrage.cause.team, barrage.cause.at) : std::nullopt;
    // A turret holds its fire when there is nothing to shoot at; a weapon does as it is told.
    if (seeks && !foe && barrage.cause.depth > 0) return;
    take_aim(sim, barrage, foe);

    Barrage volley = barrage;
    Cause& cause = volley.cause;
    cause.aim = cause.aim + turn_of(attack, barrage.fired);
    if (attack.origin != Origin::Self) {
        constexpr Fixed without_a_foe = 4 * tile_size;
        volley.reach = 0;
        cause.owner.reset();
        cause.at = foe ? foe->at : cause.at + Vec::polar(cause.aim, without_a_foe);
    }
    if (attack.origin == Origin::Anywhere) cause.at = random_spot(sim.world);
    if (attack.origin == Origin::Wall) cross_from_wall(sim.world, cause);
    fire_volley(sim, hero, volley);
    if (attack.sound) sim.world.announce(Show{.sound = attack.sound}, cause.at);
}

/// False once the attack is over.
bool go_on(Sim sim, const Hero& hero, Barrage& barrage) {
    if (barrage.cause.team != Team::Hero) {
        const Enemy* owner = find_enemy(sim.world, barrage.cause.owner);
        if (owner && is_helpless(sim.catalog, *owner)) return false;
        if (owner ? loses_tick(sim.world, *owner) : sim.world.foes_lose_tick()) return true;
    }
    if (barrage.wait-- > 0) return true;
    if (!follow_owner(sim, hero, barrage.cause)) return false;
    fire_next(sim, hero, barrage);
    const Attack& attack = sim.catalog.attacks[barrage.attack];
    barrage.wait = attack.interval - 1;
    return ++barrage.fired < attack.volleys;
}

} // namespace

void begin_attack(Sim sim, AttackId attack, const Cause& cause, Fixed reach) {
    constexpr std::size_t most_barrages = 2000;
    if (sim.world.barrages.size() < most_barrages)
        sim.world.barrages.push_back({attack, cause, reach, 0, sim.catalog.attacks[attack].delay});
}

void fire_barrages(Sim sim, const Hero& hero) {
    std::vector<Barrage>& barrages = sim.world.barrages;
    std::size_t kept = 0;
    for (Barrage& barrage : barrages) {
        if (go_on(sim, hero, barrage)) barrages[kept++] = barrage;
    }
    barrages.resize(kept);
}

} // namespace td
