#pragma once

// The things that move about in a World.

#include "sim/event.hpp"
#include "sim/feel.hpp"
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
    /// What all its perks and boosts come to, as of this tick.
    Stats stats;
    /// Each with the time that it has left.
    std::vector<effect::Boost> boosts;
    Vec velocity;
    /// What a shove adds to that, while it dies away.
    Vec thrown;
    Angle aim;
    Angle roll_direction;
    /// The middle of the last sound tile, where a fall ends.
    Vec footing;
    Vec teleport_goal;
    /// The floor that a lift is taking it to.
    std::optional<int> bound_for;
    Ticks mercy = 0;
    Ticks shielded = 0;
    /// Whether this roll has passed through a shot yet.
    bool grazed = false;
    Ticks hurt_at = long_ago;
    std::optional<EnemyId> last_hurt_by;
    /// For how much longer each press counts.
    EnumArray<Action, Ticks> buffered;
    std::optional<PropId> carried;

    Ticks cooldown = 0;
    Ticks reloading = 0;
    Ticks charge = 0;
    Ticks fired_at = long_ago;
    /// When the present burst of fire began.
    Ticks firing_since = long_ago;
    int shots_fired = 0;
    /// What that count was when a reload last set off its rules.
    std::optional<int> reload_paid_for;

    bool can_act() const { return stance == Stance::Upright || stance == Stance::Rolling; }
    /// In the part of a roll that no harm and no pit can reach.
    bool is_in_air() const { return stance == Stance::Rolling && elapsed <= feel::roll_air_ticks; }
    /// What a stat that is a percentage multiplies by.
    Fixed scale(Stat stat) const { return Fixed::ratio(100 + stats[stat], 100); }
    void take_stance(Stance next) {
        stance = next;
        elapsed = 0;
    }
    /// Uses up a press, if there is one.
    bool take_press(Action action) { return std::exchange(buffered[action], 0) > 0; }
};

/// An enemy is harmless, and cannot be hit, before it is Waking; it is harmless while Waking.
enum class Stage : std::uint8_t { Marked, Thrown, Waking, Warning, Acting };

struct Affliction {
    Ticks left = 0;
    int power = 0;
};

struct Enemy : Body {
    EnemyId kind{};
    int health = 0;
    int full_health = 0;
    std::optional<EliteId> elite;
    Stage stage{};
    StateId state{};
    /// Ticks spent in the stage, and how many it lasts.
    Ticks elapsed = 0;
    Ticks duration = 0;
    std::size_t phases_begun = 0;
    std::optional<StateId> last_attack;
    Angle aim;
    /// Where it goes when it wanders or bounces.
    Angle heading;
    /// Where a leap, a blink or a throw ends.
    Vec landing;
    /// Whom it escorts.
    std::optional<EntityId> ward;
    Vec knockback;
    bool clockwise = false;
    Ticks hit_at = long_ago;
    /// Since it last thought, whether or not that did it harm.
    bool struck = false;
    Ticks hidden_at = long_ago;
    EnumArray<Ailment, Affliction> ailments;
    /// The health that others have given back to it.
    int mended = 0;

    bool has(Ailment ailment) const { return ailments[ailment].left > 0; }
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

    /// Perks work on what the weapon itself does, and leave alone what items and other shots launch.
    bool is_from_weapon() const { return team == Team::Hero && depth == 0; }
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

/// The enemies that a shot has passed through, so that it hits each once.
class Victims {
public:
    bool has(EntityId enemy) const {
        return latest_[0] == enemy || latest_[1] == enemy || std::ranges::count(earlier_, enemy) > 0;
    }
    void add(EntityId enemy) {
        if (latest_[1] != nobody) earlier_.push_back(latest_[1]);
        latest_ = {enemy, latest_[0]};
    }
    void clear() {
        latest_ = {nobody, nobody};
        earlier_.clear();
    }

private:
    static constexpr EntityId nobody{std::numeric_limits<std::uint32_t>::max()};

    /// Off the heap, since a shot is asked about these on each tick that it stays inside them.
    std::array<EntityId, 2> latest_{nobody, nobody};
    std::vector<EntityId> earlier_;
};

struct Shot : Body {
    ProjectileId kind{};
    Team team{};
    std::optional<EnemyId> culprit;
    int depth = 0;
    Angle heading;
    Fixed speed;
    Ticks life = 0;
    Ticks age = 0;
    /// Who fired it, from where and which way. The origin follows an owner that it circles or returns to.
    std::optional<EntityId> owner;
    Vec origin;
    Angle bearing;
    /// Still to be swept, between the body that fired it and the muzzle.
    Fixed lead;
    /// Still to be covered, to its place in a formation.
    Vec spread;
    int damage = 0;
    int bounces = 0;
    int pierces = 0;
    bool ghost = false;
    bool critical = false;
    /// It was hostile, and has been sent back.
    bool reflected = false;
    bool returning = false;
    /// A motion set its place in its last tick.
    bool was_placed = false;
    bool spent = false;
    Victims struck;

    Cause cause() const {
        return {.team = team, .at = position, .aim = heading, .culprit = culprit, .depth = depth};
    }
    void turn_back() {
        if (!std::exchange(returning, true)) struck.clear();
    }
};

/// Whether a shot can touch anything: it is armed, and not high in the air.
inline bool is_live(const Projectile& kind, const Shot& shot) {
    return shot.age >= kind.arming && kind.lob == 0;
}

struct Pickup : Body {
    Loot loot;
    /// Nothing unless it is for sale.
    int price = 0;
    Vec velocity;
    Ticks dropped_at = long_ago;
    /// On its way to the hero.
    bool flying = false;
    /// By the hero, for another active item.
    bool put_down = false;
};

} // namespace td
