#pragma once

// The things that move about in a World.

#include "sim/event.hpp"
#include "sim/input.hpp"
#include "sim/kit.hpp"

#include <limits>

namespace td {

/// Unique within a World, in order of creation.
enum class EntityId : std::uint32_t {};

/// For "when did this last happen", before it ever has.
constexpr Ticks long_ago = std::numeric_limits<Ticks>::min() / 2;

/// A place on the ground, with the last tick's for drawing in between.
struct Body {
    EntityId id{};
    Vec position;
    Vec last_position;

    void place(Vec at) { position = last_position = at; }
};

enum class Stance : std::uint8_t { Upright, Rolling, Falling, Teleporting, Descending, Dead };

struct Hero : Body {
    Kit kit;
    Stance stance{};
    /// Ticks spent in the stance.
    Ticks elapsed = 0;
    Vec velocity;
    Angle aim;
    Angle roll_direction;
    /// The middle of the last sound tile, where a fall ends.
    Vec footing;
    Vec teleport_goal;
    Ticks mercy = 0;
    Ticks hurt_at = long_ago;
    std::optional<EnemyId> last_hurt_by;
    /// For how much longer each press counts.
    EnumArray<Action, Ticks> buffered;
    std::optional<PropId> carried;

    Ticks cooldown = 0;
    Ticks reloading = 0;
    Ticks charge = 0;
    Ticks fired_at = long_ago;
    int shots_fired = 0;

    void take_stance(Stance next) {
        stance = next;
        elapsed = 0;
    }
    /// Uses up a press, if there is one.
    bool take_press(Action action) { return std::exchange(buffered[action], 0) > 0; }
};

/// An enemy is harmless, and cannot be hit, before it is Waking; it is harmless while Waking.
enum class Stage : std::uint8_t { Marked, Thrown, Waking, Warning, Acting };

struct Enemy : Body {
    EnemyId kind{};
    int health = 0;
    Stage stage{};
    StateId state{};
    /// Ticks spent in the stage, and how many it lasts.
    Ticks elapsed = 0;
    Ticks duration = 0;
    std::size_t phases_begun = 0;
    Angle aim;
    /// Where a leap or a throw ends.
    Vec landing;
    Vec knockback;
    bool clockwise = false;
    Ticks hit_at = long_ago;
    Ticks burning = 0;
    int burn_damage = 0;

    void begin(Stage next, Ticks length) {
        stage = next;
        elapsed = 0;
        duration = length;
    }
};

/// Whose side something is on. What props do is Wild, and hurts both.
enum class Team : std::uint8_t { Hero, Hostile, Wild };

/// Where an effect comes from.
struct Cause {
    Team team{};
    Vec at;
    Angle aim;
    /// The hero or enemy that an attack stays with, and ends with.
    std::optional<EntityId> owner;
    /// The enemy that was hit.
    std::optional<EntityId> target;
    std::optional<EnemyId> culprit;
    /// How many effects led to this one.
    int depth = 0;
};

/// An attack with volleys still to fire.
struct Barrage {
    AttackId attack{};
    Cause cause;
    /// How far from the body its shots appear.
    Fixed reach;
    int fired = 0;
    Ticks wait = 0;
};

struct Shot : Body {
    ProjectileId kind{};
    Team team{};
    std::optional<EnemyId> culprit;
    int depth = 0;
    Angle heading;
    Fixed speed;
    /// Still to be swept, between the body that fired it and the muzzle.
    Fixed lead;
    Ticks age = 0;
    int damage = 0;
    int bounces = 0;
    int pierces = 0;
    bool returning = false;
    bool spent = false;
    /// The enemies that it has passed through, so that it hits each once.
    std::vector<EntityId> struck;
};

struct Pickup : Body {
    Loot loot;
    /// Nothing unless it is for sale.
    int price = 0;
    Vec velocity;
    Ticks dropped_at = long_ago;
    /// On its way to the hero.
    bool flying = false;
};

} // namespace td
