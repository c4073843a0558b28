#include "content/floor_spec.hpp"

#include "content/catalog.hpp"
#include "content/odds.hpp"

#include <fmt/format.h>

namespace td {
namespace {

WaveSpec read_waves(const Toml& source, const Catalog& catalog) {
    WaveSpec waves{.enemies = read_weights(source["enemies"], catalog.enemies),
                   .budget = source["budget"].range(1, 100),
                   .chance_of_more = source["chance_of_more"].range(0, 100),
                   .most_waves = source["most_waves"].integer(1, 9),
                   .elite_chance = source.integer_or("elite_chance", 0, 100, 0)};
    const auto affordable = [&](EnemyId enemy) { return catalog.enemies[enemy].cost <= waves.budget.low; };
    if (waves.enemies.only(affordable).empty())
        source["budget"].report("this budget buys none of the enemies");
    return waves;
}

Conditional<LootId, RoomKind> read_by_kind(const Toml& source, const Catalog& catalog) {
    const auto read_odds = [&](const Toml& weights) { return read_weights(weights, catalog.loot); };
    return read_conditional<LootId>(source, read_odds, read_enum_key<RoomKind>);
}

Weighted<int> read_qualities(const Toml& source) {
    Weighted<int> odds;
    int quality = 0;
    if (std::ssize(source.items()) == best_quality) {
        for (const Toml& weight : source.items()) odds.add(++quality, weight.integer(0, max_weight));
    }
    if (odds.empty()) source.report("'quality' is three weights, not all of them 0");
    return odds;
}

PrizeSpec read_prizes(const Toml& source, const Catalog& catalog) {
    return {.treasure = read_some_ids(source, "treasure", catalog.loot),
            .in_order = source.flag_or("in_order", false),
            .quality = read_qualities(source["quality"]),
            .locks = source["locks"].integer(0, 100),
            .shop = read_some_ids(source, "shop", catalog.loot),
            .chests = read_by_kind(source["chests"], catalog),
            .wares = read_by_kind(source["wares"], catalog)};
}

GeneratorSettings read_generator(const Toml& source) {
    std::vector<GeneratorSettings> found;
    std::vector<std::string> tables;
    const auto read = [&](auto settings) {
        tables.push_back(fmt::format("'{}'", table_of(settings)));
        if (const std::optional<Toml> table = source.find(table_of(settings))) {
            read_dials(*table, settings);
            found.emplace_back(settings);
        }
    };
    [&]<class... Settings>(const std::variant<Settings...>& /*tag*/) {
        (read(Settings{}), ...);
    }(GeneratorSettings{});
    if (found.size() != 1)
        source.fail(fmt::format("a floor needs exactly one of the tables {}", fmt::join(tables, ", ")));
    return found.front();
}

} // namespace

FloorSpec read_floor_spec(const Toml& source, const Catalog& catalog) {
    FloorSpec spec{.number = source["number"].integer(1, max_floor),
                   .theme = read_id(source["theme"], catalog.themes),
                   .room_reward = read_id(source["room_reward"], catalog.loot),
                   .bosses = read_some_ids(source, "bosses", catalog.enemies),
                   .waves = read_waves(source["waves"], catalog),
                   .prizes = read_prizes(source["prizes"], catalog),
                   .generator = read_generator(source)};
    if (std::to_string(spec.number) != source.key())
        source["number"].report("'number' must be the file's name");
    if (const auto cover = source.find("cover")) spec.cover = read_weights(*cover, catalog.props);
    if (const auto clutter = source.find("clutter")) {
        spec.clutter = read_weights(*clutter, catalog.props);
        if (!spec.clutter.only([&](PropId prop) { return catalog.props[prop].size != Point{1, 1}; }).empty())
            clutter->report("'clutter' takes only props of one tile");
    }
    if (const auto lift = source.find("lift")) {
        spec.lift = {(*lift)["to"].integer(spec.number + 1, max_floor),
                     read_ids(*lift, "gifts", catalog.loot)};
        id_named(std::to_string(spec.lift->to), (*lift)["to"], catalog.floors);
    }
    return spec;
}

} // namespace td
