#pragma once

#include "content/effect.hpp"
#include "core/rng.hpp"

#include <string>

namespace td {

/// How an enemy moves while in one state.
namespace gait {

struct Stand {};
/// Toward the hero, round walls and pits.
struct Chase {
    Fixed speed;
};
/// To a distance from the hero with a clear view, then sideways.
struct Circle {
    Fixed speed;
    Fixed distance;
};
/// Straight along the aim taken during the warning.
struct Dash {
    Fixed speed;
};
/// Through the air, out of harm's way, to where the hero stood at take-off.
struct Leap {};

} // namespace gait

using Gait = std::variant<gait::Stand, gait::Chase, gait::Circle, gait::Dash, gait::Leap>;

/// A position in one enemy's own state table.
enum class StateId : std::uint8_t {};

/// Anything that can hurt the hero from a distance is announced for at least this long.
constexpr Ticks shortest_warning = 24;

struct EnemyState {
    struct Warning {
        Ticks ticks;
        SoundId sound;
    };

    /// Comes before the state proper: the enemy stands in its warning pose.
    std::optional<Warning> warning;
    ClipId pose{};
    Range ticks;
    Gait gait;
    /// Shots glance off.
    bool guarded = false;
    /// Entered only this near the hero, and with a clear view.
    std::optional<Fixed> within;
    Effects on_start;
    Effects on_end;
    /// Drawn evenly from those that may be entered.
    std::vector<StateId> next;
    /// Where a collision with a wall leads.
    std::optional<StateId> on_wall;
};

enum class Rank : std::uint8_t { Common, Guardian, Boss };
constexpr auto names_of(Rank /*tag*/) {
    return name_list("common", "guardian", "boss");
}

/// What an enemy asks of the player. A wave mixes them.
enum class EnemyRole : std::uint8_t { Chaser, Shooter, Tank };
constexpr auto names_of(EnemyRole /*tag*/) {
    return name_list("chaser", "shooter", "tank");
}

struct EnemyKind {
    /// Begins when health falls to this share.
    struct Phase {
        Percent health;
        StateId start;
    };
    struct Poses {
        ClipId idle, warn, hurt, death, remains;
    };

    std::string name;
    Rank rank{};
    EnemyRole role{};
    Poses poses{};
    int health = 0;
    /// Of its hurtbox. It hurts by touch, and meets walls, with less.
    Fixed radius;
    bool flies = false;
    /// What it takes from a room's budget.
    int cost = 0;
    /// It starts in the first.
    IdVector<StateId, EnemyState> states;
    std::vector<Phase> phases;
    Effects on_death;
};

EnemyKind read_enemy(const Toml& source, const Catalog& catalog);

} // namespace td
