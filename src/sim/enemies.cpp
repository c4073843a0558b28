#include "sim/enemies.hpp"

#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/framing.hpp"
#include "sim/gaits.hpp"
#include "sim/spawning.hpp"
#include "sim/spots.hpp"

namespace td {
namespace {

/// The aim is fixed this long before a warning ends, so that a player who reads it can step aside.
constexpr Ticks committed_ticks = 10;

/// One enemy's decisions in one tick.
class Mind {
public:
    Mind(Sim sim, const Hero& hero, Enemy& enemy, Rect screen)
        : sim_(sim), hero_(hero), enemy_(enemy), kind_(sim.catalog.enemies[enemy.kind]),
          on_screen_(screen.grown(-tile_size / 2).contains(enemy.position.floor())) {}

    void think(bool hit_wall) {
        ++enemy_.elapsed;
        const bool due = enemy_.elapsed >= enemy_.duration;
        switch (enemy_.stage) {
        case Stage::Marked:
        case Stage::Thrown:
            if (due) arrive(sim_, enemy_);
            break;
        case Stage::Waking:
            if (due) enter(home());
            break;
        case Stage::Warning:
            if (enemy_.duration - enemy_.elapsed >= committed_ticks) face_hero();
            // A warning counts only while it can be seen.
            if (!on_screen_) {
                enter(home());
            } else if (due) {
                act();
            }
            break;
        case Stage::Acting: go_on(due, hit_wall); break;
        }
    }

private:
    const EnemyState& state() const { return kind_.states[enemy_.state]; }
    /// The calm state that it falls back to. Entering a phase again would repeat its opening.
    StateId home() const {
        if (enemy_.phases_begun == 0) return StateId{0};
        return kind_.states[kind_.phases[enemy_.phases_begun - 1].start].next.front();
    }
    void face_hero() { enemy_.aim = (hero_.position - heart_of(sim_.catalog, enemy_)).angle(); }

    void enter(StateId next) {
        enemy_.state = next;
        if (const auto& warning = state().warning) {
            enemy_.begin(Stage::Warning, warning->ticks);
            sim_.world.announce(Show{.sound = warning->sound}, enemy_.position);
        } else {
            act();
        }
    }

    void act() {
        enemy_.begin(Stage::Acting, sim_.world.combat_rng.within(state().ticks));
        if (std::holds_alternative<gait::Leap>(state().gait)) {
            enemy_.landing = standing_spot(sim_.world, hero_.position, feet_of(kind_), 0);
        }
        queue(sim_.world, state().on_start, cause_of(sim_.catalog, enemy_));
    }

    void go_on(bool due, bool hit_wall) {
        if (!state().warning) face_hero();
        if (hit_wall && state().on_wall) {
            enter(*state().on_wall);
            return;
        }
        if (enemy_.elapsed == enemy_.duration)
            queue(sim_.world, state().on_end, cause_of(sim_.catalog, enemy_));
        if (!due) return;
        if (const std::optional<StateId> next = choose()) {
            enter(*next);
        } else if (state().warning) {
            enter(home());
        }
    }

    std::optional<StateId> choose() {
        if (enemy_.phases_begun < kind_.phases.size()) {
            const EnemyKind::Phase& phase = kind_.phases[enemy_.phases_begun];
            if (enemy_.health * 100 <= kind_.health * phase.health) {
                ++enemy_.phases_begun;
                return phase.start;
            }
        }
        std::vector<StateId> open;
        std::ranges::copy_if(state().next, std::back_inserter(open),
                             [&](StateId id) { return may_enter(id); });
        if (open.empty()) return std::nullopt;
        return sim_.world.combat_rng.pick(open);
    }

    bool may_enter(StateId id) const {
        const EnemyState& next = kind_.states[id];
        if (next.warning && (!on_screen_ || hero_.stance == Stance::Dead)) return false;
        return !next.within || ((hero_.position - enemy_.position).within(*next.within) &&
                                sim_.world.map.sees(enemy_.position, hero_.position));
    }

    Sim sim_;
    const Hero& hero_;
    Enemy& enemy_;
    const EnemyKind& kind_;
    bool on_screen_;
};

} // namespace

void run_enemies(Sim sim, const Hero& hero) {
    if (sim.world.enemies.empty()) return;
    const Rect screen = framing(sim.world, hero.position);
    Gaits gaits(sim, hero);
    for (Enemy& enemy : sim.world.enemies) {
        const bool hit_wall = gaits.move(enemy);
        Mind(sim, hero, enemy, screen).think(hit_wall);
    }
}

} // namespace td
