#pragma once

#include "content/effect.hpp"
#include "core/vec.hpp"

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
struct Flee {
    Fixed speed;
};
struct Wander {
    Fixed speed;
};
/// To between the hero and the nearest other enemy.
struct Escort {
    Fixed speed;
};
/// To the middle of the room.
struct Centre {
    Fixed speed;
};
/// Along the aim that it began with, glancing off walls.
struct Bounce {
    Fixed speed;
};
/// Straight along the aim taken during the warning.
struct Dash {
    Fixed speed;
};
/// Through the air, out of harm's way, to where the hero stood at take-off.
struct Leap {};
/// Out of sight, to a spot this far from the hero.
struct Blink {
    Fixed distance;
};

} // namespace gait

using Gait = std::variant<gait::Stand, gait::Chase, gait::Circle, gait::Flee, gait::Wander, gait::Escort,
                          gait::Centre, gait::Bounce, gait::Dash, gait::Leap, gait::Blink>;

/// A position in one enemy's own state table.
enum class StateId : std::uint8_t {};

struct EnemyState {
    struct Warning {
        Ticks ticks;
        SoundId sound;
        /// Whether its aim is drawn.
        bool line;
    };

    /// Comes before the state proper: the enemy stands in its warning pose.
    std::optional<Warning> warning;
    ClipId pose{};
    Range ticks;
    Gait gait;
    /// Shots glance off within this arc round its aim.
    Angle guard;
    /// The most that it turns toward the hero in a tick, if there is a limit.
    std::optional<Angle> turn;
    /// It can neither be hit nor hurt by touch.
    bool hidden = false;
    /// Entered only this near the hero, and with a clear view.
    std::optional<Fixed> within;
    /// Entered only this far from the hero.
    Fixed beyond;
    Effects on_start;
    Effects on_end;
    Pulse pulse;
    /// Drawn evenly from those that may be entered.
    std::vector<StateId> next;
    /// Where a collision with a wall leads, and where being hit does.
    std::optional<StateId> on_wall;
    std::optional<StateId> on_struck;
};

enum class Rank : std::uint8_t { Common, Guardian, Boss };
constexpr auto names_of(Rank /*tag*/) {
    return name_list("common", "guardian", "boss");
}

/// What an enemy asks of the player. A wave mixes them.
enum class EnemyRole : std::uint8_t { Chaser, Shooter, Sniper, Shield, Summoner, Splitter, Ambusher };
constexpr auto names_of(EnemyRole /*tag*/) {
    return name_list("chaser", "shooter", "sniper", "shield", "summoner", "splitter", "ambusher");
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
    std::string text;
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
