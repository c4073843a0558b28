#pragma once

#include "content/cue.hpp"
#include "content/stat.hpp"
#include "core/fixed.hpp"
#include "core/rng.hpp"
#include "core/screen.hpp"

#include <variant>
#include <vector>

namespace td {

/// A chain of effects that start effects ends at this depth, so no set of items can run for ever.
constexpr int max_effect_depth = 4;

/// What shots, items, enemies and props can make happen, at the place where they are.
namespace effect {

struct Launch {
    AttackId attack;
};
/// Hurts whatever it can see within the radius.
struct Blast {
    Fixed radius;
    int damage;
};
/// Hurts the enemy that was hit.
struct Strike {
    int damage;
};
/// Leaps from enemy to enemy.
struct Chain {
    int jumps;
    Fixed range;
    int damage;
};
/// Befalls the enemy that was hit or, with a radius, all within it.
struct Afflict {
    Ailment ailment;
    Ticks duration;
    int power;
    Fixed radius;
};
struct Push {
    Fixed radius;
    Fixed speed;
};
/// Removes hostile shots.
struct Clear {
    Fixed radius;
    std::optional<AttackId> into;
};
struct Give {
    Resource resource;
    int amount;
};
struct Boost {
    Stat stat;
    int amount;
    Ticks duration;
};
struct Shield {
    Ticks duration;
};
struct Slow {
    Ticks duration;
};
struct Blink {
    Fixed distance;
};
struct Shove {
    Fixed speed;
};
struct Reveal {};
struct Drop {
    LootId loot;
};
struct Summon {
    EnemyId enemy;
    int count;
    int most;
};
/// Heals other enemies.
struct Mend {
    Fixed radius;
    int amount;
};
struct Perish {};

} // namespace effect

struct Effect {
    using Deed = std::variant<effect::Launch, effect::Blast, effect::Strike, effect::Chain, effect::Afflict,
                              effect::Push, effect::Clear, effect::Give, effect::Boost, effect::Shield,
                              effect::Slow, effect::Blink, effect::Shove, effect::Reveal, effect::Drop,
                              effect::Summon, effect::Mend, effect::Perish, Show>;
    Deed deed;
    Percent chance = 100;
};
using Effects = std::vector<Effect>;

/// Effects that happen again and again.
struct Pulse {
    Ticks every = 1;
    Effects effects;

    bool is_due(Ticks age) const { return !effects.empty() && age > 0 && age % every == 0; }
};

/// The list under `key`, which may be absent.
Effects read_effects(const Toml& parent, std::string_view key, const Catalog& catalog);
/// The table under "pulse", which may be absent.
Pulse read_pulse(const Toml& parent, const Catalog& catalog);

} // namespace td
