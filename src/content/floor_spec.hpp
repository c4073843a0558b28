#pragma once

#include "content/descent_settings.hpp"
#include "content/graph_settings.hpp"
#include "content/kinds.hpp"
#include "content/tunnel_settings.hpp"
#include "core/conditional.hpp"

#include <variant>
#include <vector>

namespace td {

/// How a floor's fights are made up. Each Range runs from beside the entrance to the deepest room.
struct WaveSpec {
    Weighted<EnemyId> enemies;
    /// What one wave's enemies may cost in a standard room.
    Range budget;
    /// Of each wave after the first.
    Range chance_of_more;
    int most_waves = 1;
    Percent elite_chance = 0;
};

/// What a floor gives away and sells.
struct PrizeSpec {
    /// One for each treasure room, while they last.
    std::vector<LootId> treasure;
    /// Whether they go to the rooms nearest first, or by chance.
    bool in_order = false;
    /// Of a chest that holds gear, and of gear from anywhere else.
    Weighted<int> quality;
    /// How many of those chests take a plain key.
    int locks = 0;
    /// One for each ware spot of the shop, while they last.
    std::vector<LootId> shop;
    /// What a chest spot or a ware spot draws in any other room.
    Conditional<LootId, RoomKind> chests;
    Conditional<LootId, RoomKind> wares;
};

using GeneratorSettings = std::variant<GraphSettings, TunnelSettings, DescentSettings>;

/// Where a lift on the floor leads, and what the hero is handed for the floors that it skips.
struct LiftSpec {
    int to = 0;
    std::vector<LootId> gifts;
};

/// One floor of the run. Its name in the catalog is its number.
struct FloorSpec {
    int number = 0;
    ThemeId theme{};
    /// Dropped when a fight is won.
    LootId room_reward{};
    /// Guardians or an act's bosses, of which one is drawn, evenly.
    std::vector<EnemyId> bosses;
    WaveSpec waves;
    PrizeSpec prizes;
    /// For rooms that have no template: what stands in the open, and props of one tile for corners.
    Weighted<PropId> cover;
    Weighted<PropId> clutter;
    GeneratorSettings generator;
    std::optional<LiftSpec> lift;
};

FloorSpec read_floor_spec(const Toml& source, const Catalog& catalog);

} // namespace td
