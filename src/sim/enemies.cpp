#include "sim/enemies.hpp"

#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/feel.hpp"
#include "sim/framing.hpp"
#include "sim/gaits.hpp"
#include "sim/spawning.hpp"
#include "sim/spots.hpp"

namespace td {
namespace {

/// One enemy's decisions in one tick.
class Mind {
public:
    Mind(Sim sim, const Hero& hero, Enemy& enemy, Rect screen)
        : sim_(sim), hero_(hero), enemy_(enemy), kind_(sim.catalog.enemies[enemy.kind]),
          on_screen_(screen.grown(-tile_size / 2).contains(enemy.position.floor())) {}

    void think(bool hit_wall) {
        if (is_hidden(sim_.catalog, enemy_)) enemy_.hidden_at = sim_.world.tick;
        if (is_helpless(sim_.catalog, enemy_) || (loses_tick(sim_.world, enemy_) && !hit_wall)) return;
        const bool struck = std::exchange(enemy_.struck, false);
        ++enemy_.elapsed;
        pulse_as_elite();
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
            if (enemy_.duration - enemy_.elapsed >= feel::committed_ticks) face_hero();
            // A warning counts only while it can be seen.
            if (!on_screen_ || enemy_.has(Ailment::Scared)) {
                enter(home());
            } else if (due) {
                act();
            }
            break;
        case Stage::Acting: go_on(due, hit_wall, struck); break;
        }
    }

private:
    const EnemyState& state() const { return kind_.states[enemy_.state]; }
    /// The calm state that it falls back to. Entering a phase again would repeat its opening.
    StateId home() const {
        if (enemy_.phases_begun == 0) return StateId{0};
        return kind_.states[kind_.phases[enemy_.phases_begun - 1].start].next.front();
    }

    void face_hero() {
        const Angle to_hero = (hero_.position - heart_of(sim_.catalog, enemy_)).angle();
        enemy_.aim = state().turn ? turned_toward(enemy_.aim, to_hero, *state().turn) : to_hero;
    }

    void perform(const Effects& effects) { queue(sim_.world, effects, cause_of(sim_.catalog, enemy_)); }

    void pulse_as_elite() {
        if (!enemy_.elite || !on_screen_ || !can_be_hit(sim_.catalog, enemy_) ||
            enemy_.stage == Stage::Waking)
            return;
        const Pulse& pulse = sim_.catalog.elites[*enemy_.elite].pulse;
        if (pulse.is_due(sim_.world.tick + (2 * static_cast<int>(index_of(enemy_.id) % 64))))
            perform(pulse.effects);
    }

    void enter(StateId next) {
        enemy_.state = next;
        if (const auto& warning = state().warning) {
            enemy_.last_attack = next;
            enemy_.begin(Stage::Warning, warning->ticks);
            sim_.world.announce(Show{.sound = warning->sound}, enemy_.position);
        } else {
            act();
        }
    }

    void act() {
        Rng& rng = sim_.world.combat_rng;
        const Gait& gait = state().gait;
        Ticks length = rng.within(state().ticks);
        // Haste shortens the pauses between attacks, and never a warning.
        if (enemy_.elite && !state().warning)
            length = std::max(length * 100 / (100 + sim_.catalog.elites[*enemy_.elite].haste), 1);
        enemy_.begin(Stage::Acting, length);
        enemy_.heading =
            std::holds_alternative<gait::Wander>(gait) ? Angle{rng.below(Angle::full)} : enemy_.aim;
        if (std::holds_alternative<gait::Leap>(gait))
            enemy_.landing = standing_spot(sim_.world, hero_.position, feet_of(kind_), 0);
        if (const auto* blink = std::get_if<gait::Blink>(&gait)) {
            const Vec wanted = hero_.position + Vec::polar({rng.below(Angle::full)}, blink->distance);
            enemy_.landing = standing_spot(sim_.world, wanted, feet_of(kind_),
                                           std::min(blink->distance, feel::safe_radius));
            sim_.world.announce(Cue::Spawn, enemy_.position);
        }
        perform(state().on_start);
    }

    void go_on(bool due, bool hit_wall, bool struck) {
        if (!state().warning || state().turn) face_hero();
        if (hit_wall && state().on_wall) {
            enter(*state().on_wall);
            return;
        }
        if (struck && state().on_struck && may_enter(*state().on_struck)) {
            enter(*state().on_struck);
            return;
        }
        if (state().pulse.is_due(enemy_.elapsed) && (on_screen_ || state().warning))
            perform(state().pulse.effects);
        if (enemy_.elapsed == enemy_.duration) perform(state().on_end);
        if (!due) return;
        if (const std::optional<StateId> next = choose()) {
            enter(*next);
        } else if (state().warning || is_blinking(sim_.catalog, enemy_)) {
            enter(home());
        }
    }

    std::optional<StateId> choose() {
        if (enemy_.phases_begun < kind_.phases.size()) {
            const EnemyKind::Phase& phase = kind_.phases[enemy_.phases_begun];
            if (enemy_.health * 100 <= enemy_.full_health * phase.health) {
                ++enemy_.phases_begun;
                return phase.start;
            }
        }
        std::vector<StateId> open;
        std::ranges::copy_if(state().next, std::back_inserter(open),
                             [&](StateId id) { return may_enter(id); });
        if (open.empty()) return std::nullopt;
        const auto is_repeat = [&](StateId id) { return id == enemy_.last_attack; };
        const auto is_other_attack = [&](StateId id) { return kind_.states[id].warning && !is_repeat(id); };
        if (std::ranges::any_of(open, is_other_attack)) std::erase_if(open, is_repeat);
        return sim_.world.combat_rng.pick(open);
    }

    bool may_enter(StateId id) const {
        const EnemyState& next = kind_.states[id];
        if (next.warning && (!on_screen_ || hero_.stance == Stance::Dead || enemy_.has(Ailment::Scared)))
            return false;
        if (next.beyond > 0 && (hero_.position - enemy_.position).within(next.beyond)) return false;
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
