#include "sim/shots.hpp"

#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/harm.hpp"
#include "sim/props.hpp"

namespace td {
namespace {

/// One shot's tick.
class Flight {
public:
    Flight(Sim sim, const Hero& hero, Shot& shot)
        : sim_(sim), world_(sim.world), hero_(hero), shot_(shot), kind_(sim.catalog.projectiles[shot.kind]) {}

    void fly() {
        for (const Motion& motion : kind_.motions) std::visit(*this, motion);
        if (is_heros() && kind_.speed > 0) {
            for (const ItemId item : hero_.kit.items) {
                for (const Motion& motion : sim_.catalog.items[item].shot_motions) std::visit(*this, motion);
            }
        }
        // Swept out from the body, so that a muzzle poked through a wall hits the wall.
        if (shot_.age == 0 && kind_.speed > 0) {
            sweep(shot_.lead);
            shot_.last_position = shot_.position;
        }
        sweep(shot_.speed);
        if (kind_.cuts_shots) cut_shots();
        if (++shot_.age >= kind_.life) end(is_heros() ? std::nullopt : std::optional(Cue::Fade));
    }

    void operator()(const motion::Home& home) {
        constexpr Angle cone = Angle::degrees(60);
        const std::optional<Angle> foe =
            is_heros() ? foe_near_aim(world_, sim_.catalog, shot_.position, shot_.heading, cone)
                       : (hero_.position - shot_.position).angle();
        if (foe && !shot_.returning) shot_.heading = turned_toward(shot_.heading, *foe, home.turn);
    }

    void operator()(const motion::Brake& brake) {
        shot_.speed = std::max<Fixed>(shot_.speed - kind_.speed / brake.over, 0);
    }

    void operator()(const motion::Return& back) {
        comes_back_ = true;
        if (shot_.age >= back.after) turn_back();
        if (!shot_.returning) return;
        const Vec home = hero_.position - shot_.position;
        shot_.heading = home.angle();
        if (home.within(shot_.speed * 2)) end(std::nullopt);
    }

    void operator()(const motion::Held& held) {
        held_ = true;
        shot_.position = hero_.position + Vec::polar(shot_.heading, held.reach);
        if (shot_.age > 0) return;
        shot_.last_position = shot_.position;
        const int reach = (kind_.radius * 2 / 3).floor();
        std::optional<PropIndex> last;
        for (const Point tile : tiles_under(shot_.position, {reach, reach})) {
            const std::optional<PropIndex> prop = prop_on(world_, tile);
            if (prop && prop != std::exchange(last, prop)) damage_prop(sim_, *prop, shot_.damage);
        }
    }

private:
    bool is_heros() const { return shot_.team == Team::Hero; }

    Cause cause() const {
        return {.team = shot_.team,
                .at = shot_.position,
                .aim = shot_.heading,
                .culprit = shot_.culprit,
                .depth = shot_.depth};
    }

    void sweep(Fixed distance) {
        constexpr int longest = 4;
        const int pieces = (distance.floor() / longest) + 1;
        for (int done = 0; done < pieces && !shot_.spent; ++done) {
            const Vec next = shot_.position + Vec::polar(shot_.heading, distance / pieces);
            if (!held_ && !shot_.returning && is_stopped_at(next)) {
                meet_wall(next);
            } else {
                shot_.position = next;
            }
            if (shot_.team != Team::Hostile) hit_enemies();
        }
    }

    bool is_stopped_at(Vec position) const {
        const Point tile = tile_at(position);
        if (!world_.map.blocks(tile, Mover::Flyer)) return false;
        const std::optional<PropIndex> prop = prop_on(world_, tile);
        return !(is_heros() && prop && world_.props[*prop].flipped);
    }

    void meet_wall(Vec next) {
        if (const auto prop = prop_on(world_, tile_at(next))) damage_prop(sim_, *prop, shot_.damage);
        if (shot_.bounces > 0) {
            --shot_.bounces;
            const bool across = is_stopped_at({next.x, shot_.position.y});
            const bool down = is_stopped_at({shot_.position.x, next.y});
            // A corner met head on turns both ways.
            if (across || !down) shot_.heading = Angle::degrees(180) - shot_.heading;
            if (down || !across) shot_.heading = Angle{} - shot_.heading;
            shot_.struck.clear();
            world_.announce(Cue::Ricochet, shot_.position, shot_.heading);
        } else if (comes_back_) {
            turn_back();
            world_.announce(Cue::Ricochet, shot_.position, shot_.heading);
        } else {
            end(is_heros() ? Cue::WallHit : Cue::Fade);
        }
    }

    void turn_back() {
        if (!std::exchange(shot_.returning, true)) shot_.struck.clear();
    }

    void hit_enemies() {
        for (Enemy& enemy : world_.enemies) {
            const Fixed reach = kind_.radius + sim_.catalog.enemies[enemy.kind].radius;
            if (shot_.spent || !(heart_of(sim_.catalog, enemy) - shot_.position).within(reach)) continue;
            if (!can_be_hit(sim_.catalog, enemy) || std::ranges::count(shot_.struck, enemy.id) > 0) continue;
            if (!held_ || world_.map.sees(hero_.position, enemy.position)) hit(enemy);
        }
    }

    void hit(Enemy& enemy) {
        const bool guarded = is_guarded(sim_.catalog, enemy);
        world_.announce(guarded ? Cue::Deflect : Cue::Hit, shot_.position, shot_.heading);
        if (!guarded) {
            wound(sim_, enemy, shot_.damage, Vec::polar(shot_.heading, kind_.knockback));
            Cause blow = cause();
            blow.target = enemy.id;
            queue(world_, kind_.on_hit, blow);
            if (is_heros()) trigger_items(sim_, hero_, Trigger::Hit, blow);
        }
        if (shot_.pierces-- > 0) {
            shot_.struck.push_back(enemy.id);
        } else {
            end(std::nullopt);
        }
    }

    void cut_shots() {
        for (Shot& other : world_.shots) {
            if (other.team == shot_.team || other.spent) continue;
            const Fixed reach = kind_.radius + sim_.catalog.projectiles[other.kind].radius;
            if (!(other.position - shot_.position).within(reach)) continue;
            other.spent = true;
            world_.announce(Cue::Cut, other.position, shot_.heading);
        }
    }

    void end(std::optional<Cue> cue) {
        if (std::exchange(shot_.spent, true)) return;
        if (cue) world_.announce(*cue, shot_.position, shot_.heading + Angle::degrees(180));
        queue(world_, kind_.on_end, cause());
    }

    Sim sim_;
    World& world_;
    const Hero& hero_;
    Shot& shot_;
    const Projectile& kind_;
    bool held_ = false;
    bool comes_back_ = false;
};

} // namespace

void fly_shots(Sim sim, const Hero& hero) {
    for (Shot& shot : sim.world.shots) {
        if (!shot.spent) Flight(sim, hero, shot).fly();
    }
}

void clear_hostile_shots(World& world) {
    std::erase_if(world.barrages, [](const Barrage& barrage) { return barrage.cause.team != Team::Hero; });
    for (Shot& shot : world.shots) {
        if (shot.team != Team::Hero && !std::exchange(shot.spent, true))
            world.announce(Cue::Fade, shot.position);
    }
}

void remove_spent_shots(World& world) {
    std::erase_if(world.shots, [](const Shot& shot) { return shot.spent; });
}

} // namespace td
