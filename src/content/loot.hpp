#pragma once

#include "content/ids.hpp"
#include "core/weighted.hpp"

#include <optional>
#include <variant>

namespace td {

struct LootTable {
    struct Nothing {};
    /// Drawn by frequency, from those that the hero lacks.
    struct AnyWeapon {};
    struct AnyItem {};
    using Entry = std::variant<Nothing, SupplyId, AnyWeapon, AnyItem>;

    Range draws;
    Weighted<Entry> entries;
    /// Given in place of gear when none is left to find.
    std::optional<SupplyId> otherwise;
};

LootTable read_loot(const Toml& source, const Catalog& catalog);

} // namespace td
