#include "sim/shots.hpp"

#include "sim/crowd.hpp"
#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/harm.hpp"
#include "sim/motions.hpp"
#include "sim/perks.hpp"
#include "sim/props.hpp"

namespace td {
namespace {

/// One shot's tick.
class Flight {
public:
    Flight(Sim sim, Hero& hero, const Crowd& crowd, Shot& shot)
        : sim_(sim), world_(sim.world), hero_(hero), crowd_(crowd), shot_(shot),
          kind_(sim.catalog.projectiles[shot.kind]) {}

    void fly(const std::vector<const Motion*>& from_perks) {
        const Fixed pace = world_.slowed > 0 && !is_heros() ? Fixed::ratio(1, 2) : 1;
        if (!is_heros() && world_.foes_lose_tick()) {
            if (!shot_.was_placed) sweep(shot_.speed * pace);
            return;
        }
        steering_ = steer(sim_, hero_, shot_, from_perks);
        shot_.was_placed = steering_.placed;
        if (kind_.rehit > 0 && shot_.age % kind_.rehit == 0) shot_.struck.clear();

        if (kind_.beam > 0) {
            shine();
        } else if (steering_.placed) {
            if (steering_.held && shot_.age == 0) hack_at_props();
            hit_enemies();
        } else {
            leave_the_body();
            sweep(shot_.speed * pace);
        }
        if (kind_.parry != Parry::None && is_live(kind_, shot_)) parry();
        ++shot_.age;
        if (!shot_.spent && !shot_.reflected && kind_.pulse.is_due(shot_.age))
            queue(world_, kind_.pulse.effects, shot_.cause());
        if (steering_.caught || shot_.age >= shot_.life)
            end(is_heros() ? std::nullopt : std::optional(Cue::Fade));
    }

private:
    bool is_heros() const { return shot_.team == Team::Hero; }

    void leave_the_body() {
        constexpr Fixed spreading = Fixed::ratio(3, 2);
        // Swept out from the body, so that a muzzle poked through a wall hits the wall.
        if (shot_.age == 0 && kind_.speed > 0 && kind_.lob == 0) {
            sweep(shot_.lead);
            shot_.last_position = shot_.position;
        }
        if (shot_.spread.is_zero()) return;
        const Vec step = shot_.spread.at_most(spreading);
        shot_.spread -= step;
        if (is_stopped_at(shot_.position + step)) end(Cue::Fade);
        shot_.position += step;
    }

    void shine() {
        beam_start_ = shot_.position + Vec::polar(shot_.heading, shot_.lead);
        sweep(kind_.beam * hero_.scale(Stat::Reach));
        show_beam();
        end(std::nullopt);
    }

    void show_beam() {
        if (kind_.beam > 0)
            world_.announce(event::Beam{kind_.clip, std::exchange(beam_start_, shot_.position)},
                            shot_.position);
    }

    void hack_at_props() {
        const int reach = (kind_.radius * 2 / 3).floor();
        std::optional<PropIndex> last;
        for (const Point tile : tiles_under(shot_.position, {reach, reach})) {
            const std::optional<PropIndex> prop = prop_on(world_, tile);
            if (prop && prop != std::exchange(last, prop)) strike_prop(sim_, *prop, shot_);
        }
    }

    void sweep(Fixed distance) {
        constexpr int longest = 4;
        const int pieces = (distance.floor() / longest) + 1;
        for (int done = 0; done < pieces && !shot_.spent; ++done) {
            const Vec next = shot_.position + Vec::polar(shot_.heading, distance / pieces);
            if (!shot_.returning && kind_.lob == 0 && is_stopped_at(next)) {
                meet_wall(next);
            } else {
                shot_.position = next;
            }
            hit_enemies();
        }
    }

    bool is_stopped_at(Vec position) const {
        const Point tile = tile_at(position);
        if (shot_.ghost) return world_.floor.tiles.at_or(tile, Terrain::Void) == Terrain::Void;
        if (!world_.map.blocks(tile, Mover::Flyer)) return false;
        const std::optional<PropIndex> prop = prop_on(world_, tile);
        if (!prop) return true;
        // A trap does not stop its own shots, nor a flipped table the hero's.
        return prop != prop_on(world_, tile_at(shot_.origin)) && !(is_heros() && world_.props[*prop].flipped);
    }

    void meet_wall(Vec next) {
        if (const auto prop = prop_on(world_, tile_at(next))) strike_prop(sim_, *prop, shot_);
        if (shot_.bounces > 0) {
            --shot_.bounces;
            show_beam();
            shot_.heading = glanced(shot_.heading, is_stopped_at({next.x, shot_.position.y}),
                                    is_stopped_at({shot_.position.x, next.y}));
            shot_.struck.clear();
            world_.announce(Cue::Ricochet, shot_.position, shot_.heading);
            queue(world_, kind_.on_bounce, shot_.cause());
        } else if (steering_.comes_back) {
            shot_.turn_back();
            world_.announce(Cue::Ricochet, shot_.position, shot_.heading);
        } else {
            end(is_heros() ? Cue::WallHit : Cue::Fade);
        }
    }

    void hit_enemies() {
        if (shot_.team == Team::Hostile || !is_live(kind_, shot_)) return;
        crowd_.for_each_touching(shot_.position, kind_.radius, [this](std::size_t index) {
            Enemy& enemy = world_.enemies[index];
            if (shot_.spent || shot_.struck.has(enemy.id) || !can_be_hit(sim_.catalog, enemy)) return;
            if (!steering_.held || world_.map.sees(hero_.position, enemy.position)) hit(enemy);
        });
    }

    void hit(Enemy& enemy) {
        if (is_guarded(sim_.catalog, enemy, shot_.heading)) {
            world_.announce(Cue::Deflect, shot_.position, shot_.heading);
            enemy.struck = true;
        } else {
            hurt(enemy);
        }
        shot_.struck.add(enemy.id);
        if (shot_.pierces <= 0) end(std::nullopt);
        if (shot_.pierces < endless_pierces) --shot_.pierces;
    }

    void hurt(Enemy& enemy) {
        const Percent swollen = std::clamp(100 + (kind_.swell * shot_.age / ticks_per_second), 10, 500);
        const Fixed push = kind_.knockback * (is_heros() ? hero_.scale(Stat::Knockback) : 1);
        const int damage = static_cast<int>(((std::int64_t{shot_.damage} * swollen) + 50) / 100);
        if (damage > 0) {
            world_.announce(shot_.critical ? Cue::Critical : Cue::Hit, shot_.position, shot_.heading);
            wound(sim_, enemy, damage, Vec::polar(shot_.heading, 1) * push);
        }
        Cause blow = shot_.cause();
        blow.target = enemy.id;
        queue(world_, kind_.on_hit, blow);
        // Perks answer only what the weapon did itself, or each hit could breed more hits than the last.
        if (shot_.cause().is_from_weapon()) trigger(sim_, hero_, Trigger::Hit, blow, &enemy);
    }

    void parry() {
        for (Shot& other : world_.shots) {
            if ((other.team == Team::Hero) == is_heros() || other.spent) continue;
            const Projectile& kind = sim_.catalog.projectiles[other.kind];
            if (!is_live(kind, other) ||
                !(other.position - shot_.position).within(kind_.radius + kind.radius))
                continue;
            world_.announce(Cue::Cut, other.position, shot_.heading);
            // The hero's shots are too fast to be sent back fairly.
            other.spent = kind_.parry == Parry::Cut || !is_heros();
            if (!other.spent) reflect(other);
        }
    }

    void reflect(Shot& other) const {
        constexpr Fixed speed = 5;
        other = {static_cast<const Body&>(other),
                 other.kind,
                 Team::Hero,
                 std::nullopt,
                 max_effect_depth,
                 steering_.held ? shot_.heading : other.heading + Angle::degrees(180),
                 speed};
        other.age = sim_.catalog.projectiles[other.kind].arming + 1;
        other.life = other.age + ticks_per_second;
        other.origin = other.position;
        other.damage = std::max(shot_.damage / 2, 4);
        other.reflected = true;
    }

    void end(std::optional<Cue> cue) {
        if (std::exchange(shot_.spent, true)) return;
        if (cue) world_.announce(*cue, shot_.position, shot_.heading + Angle::degrees(180));
        queue(world_, kind_.on_end, shot_.cause());
    }

    Sim sim_;
    World& world_;
    Hero& hero_;
    const Crowd& crowd_;
    Shot& shot_;
    const Projectile& kind_;
    Steering steering_;
    Vec beam_start_;
};

} // namespace

void fly_shots(Sim sim, Hero& hero) {
    if (sim.world.shots.empty()) return;
    std::vector<const Motion*> from_perks;
    for_each_perks(sim.catalog, hero.kit, [&](const Perks& perks, std::optional<ItemId> /*item*/) {
        for (const Motion& motion : perks.shot_motions) from_perks.push_back(&motion);
    });
    // A hostile shot that is sent back in this tick may be wider, and then hits a tick later at worst.
    Fixed widest = 0;
    for (const Shot& shot : sim.world.shots) {
        const Fixed radius = sim.catalog.projectiles[shot.kind].radius;
        widest = std::max(widest, shot.team == Team::Hostile ? 0 : radius);
    }
    const Crowd crowd(sim.world, sim.catalog, widest);
    for (Shot& shot : sim.world.shots) {
        if (!shot.spent) Flight(sim, hero, crowd, shot).fly(from_perks);
    }
}

void fade(World& world, Shot& shot) {
    if (!std::exchange(shot.spent, true)) world.announce(Cue::Fade, shot.position);
}

void clear_hostile_shots(World& world) {
    std::erase_if(world.barrages, [](const Barrage& barrage) { return barrage.cause.team != Team::Hero; });
    for (Shot& shot : world.shots) {
        if (shot.team != Team::Hero) fade(world, shot);
    }
}

void dismiss_lingering_shots(World& world) {
    constexpr Ticks lingering = 5 * ticks_per_second;
    for (Shot& shot : world.shots) {
        if (shot.life - shot.age > lingering) fade(world, shot);
    }
}

void remove_spent_shots(World& world) {
    std::erase_if(world.shots, [](const Shot& shot) { return shot.spent; });
}

} // namespace td
