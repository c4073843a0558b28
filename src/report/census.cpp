#include "report/census.hpp"

#include "dungeon/generate.hpp"
#include "report/json.hpp"

#include <fmt/core.h>

#include <set>

namespace td {
namespace {

/// Those that waves draw. What they split into or summon is not counted.
std::size_t count_common_enemies(const Catalog& catalog) {
    std::set<EnemyId> drawn;
    for (const FloorSpec& spec : catalog.floors) {
        for (const auto& entry : spec.waves.enemies) drawn.insert(entry.value);
    }
    return drawn.size();
}

} // namespace

Census take_census(const Catalog& catalog) {
    const auto bosses = std::ranges::count_if(
        catalog.enemies, [](const EnemyKind& kind) { return kind.rank != Rank::Common; });
    Census census{.counts = {{"heroes", catalog.heroes.size()},
                             {"weapons", catalog.weapons.size()},
                             {"items", catalog.items.size()},
                             {"synergies", catalog.synergies.size()},
                             {"enemies", count_common_enemies(catalog)},
                             {"bosses", bosses},
                             {"rooms", catalog.rooms.size()},
                             {"flows", catalog.flows.size()}}};
    const auto try_floor = [&](const std::string& subject, const FloorRequest& request) {
        if (const Result<Floor> floor = generate_floor(catalog, request); !floor)
            census.errors.push_back(fmt::format("{}: {}", subject, floor.error().cause));
    };
    for (const FloorSpec& spec : catalog.floors)
        try_floor(fmt::format("floor {}", spec.number), {.number = spec.number});
    for (const Flow& flow : catalog.flows) {
        for (const int number : flow.floors)
            try_floor("flow " + flow.name, {.number = number, .flow = &flow});
    }
    return census;
}

std::string census_text(const Census& census) {
    std::string text;
    for (const auto& [kind, count] : census.counts) text += fmt::format("{:>5} {}\n", count, kind);
    for (const std::string& error : census.errors) text += error + '\n';
    return census.errors.empty() ? text + "No errors.\n" : text;
}

std::string census_json(const Census& census) {
    Json counts = Json::object();
    for (const auto& [kind, count] : census.counts) counts[std::string(kind)] = count;
    return one_line({{"errors", census.errors}, {"counts", counts}});
}

} // namespace td
