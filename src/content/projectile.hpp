#pragma once

#include "content/effect.hpp"
#include "core/vec.hpp"

namespace td {

/// What changes a shot's course, each tick.
namespace motion {

/// Turns toward a foe ahead of it.
struct Home {
    Angle turn;
};
/// Turns toward where the hero aims.
struct Steer {
    Angle turn;
};
/// Points straight at the nearest foe.
struct Aim {
    Fixed speed;
};
/// Loses its first speed over this long.
struct Brake {
    Ticks over;
};
struct Hasten {
    Fixed to;
    Ticks over;
};
struct Curve {
    Angle turn_a_second;
};
struct Weave {
    Angle swing;
    Ticks period;
};
/// Circles whoever fired it.
struct Orbit {
    Fixed radius;
    Angle turn_a_second;
    Fixed widen;
};
/// Flies back to whoever fired it after this long, or from the first wall.
struct Return {
    Ticks after;
};
/// Stays in the hero's hand, as a blade does.
struct Held {
    Fixed reach;
};
/// Keeps near the hero.
struct Follow {
    Fixed distance;
};

} // namespace motion

struct Motion {
    using Way =
        std::variant<motion::Home, motion::Steer, motion::Aim, motion::Brake, motion::Hasten, motion::Curve,
                     motion::Weave, motion::Orbit, motion::Return, motion::Held, motion::Follow>;
    Way way;
    /// The part of the shot's life in which it works.
    Range ages;
};

/// What a shot does to the other side's shots.
enum class Parry : std::uint8_t { None, Cut, Reflect };
constexpr auto names_of(Parry /*tag*/) {
    return name_list("none", "cut", "reflect");
}

/// So many pierces are never used up.
constexpr int endless_pierces = 100;

struct Projectile {
    ClipId clip{};
    /// Whether its picture points along its course.
    bool turns = false;
    /// The radius of its light, in pixels.
    int glow = 0;
    Fixed speed;
    Fixed radius;
    Ticks life = 0;
    /// To enemies and props. The hero loses half a heart to anything.
    int damage = 0;
    /// What each second of flight adds to the damage.
    Percent swell = 0;
    Fixed knockback;
    int bounces = 0;
    int pierces = 0;
    /// How often it may hit the same enemy; 0 for once.
    Ticks rehit = 0;
    bool ghost = false;
    /// How long it is harmless.
    Ticks arming = 0;
    /// The height of its arc, if it is lobbed.
    int lob = 0;
    /// How far it goes at once, if it is a beam.
    Fixed beam;
    Parry parry{};
    std::vector<Motion> motions;
    Effects on_hit;
    Effects on_bounce;
    Effects on_end;
    Pulse pulse;
};

std::vector<Motion> read_motions(const Toml& parent, std::string_view key, const Catalog& catalog);
Projectile read_projectile(const Toml& source, const Catalog& catalog);

} // namespace td
