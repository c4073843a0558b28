#include "content/loot.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {

LootTable read_loot(const Toml& source, const Catalog& catalog) {
    const std::optional<Toml> draws = source.find("draws");
    LootTable table{.draws = draws ? draws->range(0, 100) : Range{1, 1},
                    .otherwise = read_optional_id(source, "otherwise", catalog.supplies)};

    const auto weight = [&](std::string_view key) { return source.integer_or(key, 0, max_weight, 0); };
    table.entries.add(LootTable::Nothing{}, weight("nothing"));
    table.entries.add(LootTable::AnyWeapon{}, weight("weapon"));
    table.entries.add(LootTable::AnyItem{}, weight("item"));
    if (const auto supplies = source.find("supplies")) {
        for (const auto& entry : read_weights(*supplies, catalog.supplies)) {
            table.entries.add(entry.value, entry.weight);
        }
    }
    if (table.entries.empty())
        source.report("a loot table needs a weight for 'supplies', 'weapon' or 'item'");
    return table;
}

} // namespace td
