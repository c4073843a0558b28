#pragma once

#include "content/cue.hpp"
#include "core/fixed.hpp"
#include "core/screen.hpp"

#include <variant>
#include <vector>

namespace td {

/// Health is counted in half hearts, and ammunition in percent of what each weapon holds.
enum class Resource : std::uint8_t { Health, Coins, Keys, Flares, Ammo };
constexpr auto names_of(Resource /*tag*/) {
    return name_list("health", "coins", "keys", "flares", "ammo");
}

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
/// Sets the enemy that was hit alight.
struct Burn {
    Ticks duration;
    int damage_a_second;
};
struct Give {
    Resource resource;
    int amount;
};
struct Summon {
    EnemyId enemy;
    int count;
};
struct Drop {
    LootId loot;
};

} // namespace effect

using Effect = std::variant<effect::Launch, effect::Blast, effect::Burn, effect::Give, effect::Summon,
                            effect::Drop, Show>;
using Effects = std::vector<Effect>;

/// The list under `key`, which may be absent.
Effects read_effects(const Toml& parent, std::string_view key, const Catalog& catalog);

} // namespace td
