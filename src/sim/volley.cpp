#include "sim/volley.hpp"

#include "sim/enemy_body.hpp"

namespace td {
namespace {

/// Attacks add nothing past these, so that shots that start attacks cannot swamp the game. The hero's stop
/// first, so that they never crowd out an enemy's.
constexpr std::size_t most_shots = 20'000;
constexpr std::size_t most_with_the_heros = 1'500;

/// One volley, whose pattern decides where each shot starts and how it flies.
class Volley {
public:
    Volley(Sim sim, const Hero& hero, const Barrage& barrage, Angle aim)
        : sim_(sim), rng_(sim.world.combat_rng), hero_(hero), barrage_(barrage), cause_(barrage.cause),
          attack_(sim.catalog.attacks[barrage.attack]), kind_(sim.catalog.projectiles[attack_.projectile]),
          aim_(aim) {}

    void operator()(const pattern::Fan& fan) const {
        const int gaps = std::max(fan.count - 1, 1);
        const Angle first = fan.count == 1 ? aim_ : aim_ - fan.arc / 2;
        for (int index = 0; index < fan.count; ++index)
            shoot(first + fan.arc * index / gaps, Fixed::ratio(100 - (fan.slower * index / gaps), 100));
    }

    void operator()(const pattern::Ring& ring) const {
        const int shift = ring.gap == 0 ? 0 : rng_.between(-ring.gap - 1, 2);
        for (int index = ring.gap; index < ring.count; ++index)
            shoot(aim_ + Angle{Angle::full * (index + shift) / ring.count});
    }

    void operator()(const pattern::Scatter& scatter) const {
        for (int index = 0; index < scatter.count; ++index) {
            const Angle stray{rng_.between(-scatter.arc.steps / 2, scatter.arc.steps / 2)};
            const Percent pace = 100 - rng_.between(0, scatter.slower);
            shoot(aim_ + stray, Fixed::ratio(pace, 100));
        }
    }

    void operator()(const pattern::Row& row) const {
        const int gap_start = row.gap == 0 ? 0 : rng_.between(0, row.count - row.gap);
        const Fixed spacing = row.width / std::max(row.count - 1, 1);
        for (int index = 0; index < row.count; ++index) {
            if (index < gap_start || index >= gap_start + row.gap)
                shoot(aim_, 1, {0, spacing * ((2 * index) + 1 - row.count) / 2});
        }
    }

    void operator()(const pattern::Polygon& polygon) const {
        Vec from = polygon.corners.back();
        for (const Vec to : polygon.corners) {
            for (int index = 0; index < polygon.count_a_side; ++index) {
                const Vec point = from + (to - from) * Fixed::ratio(index, polygon.count_a_side);
                shoot(aim_ + point.angle(), point.length());
            }
            from = to;
        }
    }

    void operator()(const pattern::Shape& shape) const {
        for (const Vec place : shape.places) shoot(aim_, 1, place);
    }

private:
    bool is_heros() const { return cause_.team == Team::Hero; }
    Fixed scale_by(Stat stat) const { return cause_.is_from_weapon() ? hero_.scale(stat) : 1; }
    int added_by(Stat stat) const { return cause_.is_from_weapon() ? std::max(hero_.stats[stat], 0) : 0; }

    /// `place` is ahead and to the right of the heading.
    void shoot(Angle heading, Fixed pace = 1, Vec place = {}) const {
        World& world = sim_.world;
        if (world.shots.size() >= (is_heros() ? most_with_the_heros : most_shots)) return;
        const Vec offset = Vec::polar(heading, place.x - attack_.distance) +
                           Vec::polar(heading + Angle::degrees(90), place.y);

        Shot shot{world.new_body(cause_.at),
                  attack_.projectile,
                  cause_.team,
                  cause_.culprit,
                  cause_.depth,
                  heading};
        shot.speed = kind_.speed * pace * scale_by(Stat::ShotSpeed);
        shot.life = kind_.speed > 0 ? std::max((scale_by(Stat::Reach) * kind_.life).round(), 1) : kind_.life;
        shot.owner = cause_.owner;
        shot.origin = cause_.at;
        shot.bearing = heading;
        shot.lead = barrage_.reach;
        shot.bounces = kind_.bounces + added_by(Stat::Bounces);
        shot.pierces = kind_.pierces + added_by(Stat::Pierces);
        shot.ghost = kind_.ghost || (added_by(Stat::GhostShots) > 0 && shot.bounces == 0);
        // An enemy's formation spreads out from its body, so that no shot appears on top of the hero.
        if (!is_heros() && attack_.origin == Origin::Self && kind_.arming == 0) {
            shot.spread = offset;
        } else {
            shot.place(cause_.at + offset);
        }
        set_damage(shot);
        if (kind_.lob > 0) shot.speed = lob_distance(shot) / shot.life;
        world.shots.push_back(std::move(shot));
    }

    void set_damage(Shot& shot) const {
        shot.damage = kind_.damage;
        if (!is_heros()) return;
        // Rounded by chance, so that a small bonus counts for a weak shot too.
        shot.damage = ((shot.damage * (100 + hero_.stats[Stat::Damage])) + rng_.below(100)) / 100;
        shot.critical = rng_.chance(hero_.stats[Stat::Critical]);
        if (shot.critical) shot.damage *= 3;
    }

    /// To the foe if that is in reach, and never past a wall.
    Fixed lob_distance(const Shot& shot) const {
        constexpr Angle cone = Angle::degrees(25);
        constexpr int stride = 4;
        const Enemy* enemy =
            is_heros() ? foe_near_aim(sim_.world, sim_.catalog, shot.position, aim_, cone) : nullptr;
        Fixed wanted = kind_.speed * shot.life;
        if (enemy || !is_heros())
            wanted = std::min(wanted, ((enemy ? enemy->position : hero_.position) - shot.position).length());
        if (kind_.speed > 0) wanted = wanted * std::min<Fixed>(shot.speed / kind_.speed, 1);
        for (Fixed distance = stride; distance <= wanted; distance += stride) {
            const Point tile = tile_at(shot.position + Vec::polar(shot.heading, distance));
            if (!is_inside(sim_.world.floor.tiles.at_or(tile, Terrain::Void))) return distance - stride;
        }
        return wanted;
    }

    Sim sim_;
    Rng& rng_;
    const Hero& hero_;
    const Barrage& barrage_;
    const Cause& cause_;
    const Attack& attack_;
    const Projectile& kind_;
    Angle aim_;
};

} // namespace

void fire_volley(Sim sim, const Hero& hero, const Barrage& barrage) {
    constexpr Angle between_copies = Angle::degrees(12);
    constexpr int most_copies = 8;
    const int copies =
        barrage.cause.is_from_weapon() ? std::clamp(hero.stats[Stat::ExtraShots], 0, most_copies) : 0;
    for (int index = 0; index <= copies; ++index) {
        // The first goes where it is aimed, and the others to each side in turn.
        const Angle aim = barrage.cause.aim +
                          between_copies * ((index + 1) / 2) * ((index + hero.shots_fired) % 2 == 0 ? 1 : -1);
        std::visit(Volley(sim, hero, barrage, aim), sim.catalog.attacks[barrage.attack].pattern);
    }
}

} // namespace td
