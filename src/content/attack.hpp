#pragma once

#include "content/effect.hpp"
#include "core/rng.hpp"
#include "core/vec.hpp"

namespace td {

/// What changes a shot's course, each tick.
namespace motion {

/// Turns toward the nearest foe.
struct Home {
    Angle turn;
};
/// Slows to a stop over this long.
struct Brake {
    Ticks over;
};
/// Flies back to the hero after this long, or from the first wall.
struct Return {
    Ticks after;
};
/// Stays in the hero's hand, as a blade does.
struct Held {
    Fixed reach;
};

} // namespace motion

using Motion = std::variant<motion::Home, motion::Brake, motion::Return, motion::Held>;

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
    Fixed knockback;
    int bounces = 0;
    int pierces = 0;
    bool cuts_shots = false;
    std::vector<Motion> motions;
    Effects on_hit;
    Effects on_end;
};

/// How the shots of one volley are spread round the aim.
namespace pattern {

/// Evenly over an arc.
struct Fan {
    int count;
    Angle arc;
};
/// Evenly round the circle. A gap leaves out that many in a row, somewhere near the aim.
struct Ring {
    int count;
    int gap;
};
/// At random within an arc, each up to `slower` below full speed.
struct Scatter {
    int count;
    Angle arc;
    Percent slower;
};

} // namespace pattern

using Pattern = std::variant<pattern::Fan, pattern::Ring, pattern::Scatter>;

/// Timing, pattern and projectile. Heroes, enemies, props and shots all attack with these.
struct Attack {
    ProjectileId projectile{};
    Pattern pattern;
    int volleys = 1;
    Ticks interval = 1;
    /// The first volley's turn away from the aim, and what each later one adds.
    Angle offset;
    Angle turn;
    /// Whether an enemy aims anew for each volley.
    bool tracks = false;
    std::optional<SoundId> sound;
};

std::vector<Motion> read_motions(const Toml& parent, std::string_view key, const Catalog& catalog);
Projectile read_projectile(const Toml& source, const Catalog& catalog);
Attack read_attack(const Toml& source, const Catalog& catalog);

} // namespace td
