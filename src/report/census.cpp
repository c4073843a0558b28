#include "report/census.hpp"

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

std::vector<std::string> lines_of(const std::set<Flaw>& flaws) {
    std::vector<std::string> lines(flaws.size());
    std::ranges::transform(flaws, lines.begin(), &Flaw::text);
    return lines;
}

} // namespace

Census take_census(const Content& content) {
    const Catalog& catalog = content.catalog;
    const auto bosses = std::ranges::count_if(
        catalog.enemies, [](const EnemyKind& kind) { return kind.rank != Rank::Common; });
    return {.errors = lines_of(content.errors),
            .warnings = lines_of(content.warnings),
            .replacements = lines_of(content.replacements),
            .counts = {{"heroes", catalog.heroes.size()},
                       {"weapons", catalog.weapons.size()},
                       {"items", catalog.items.size()},
                       {"synergies", catalog.synergies.size()},
                       {"enemies", count_common_enemies(catalog)},
                       {"bosses", bosses},
                       {"rooms", catalog.rooms.size()},
                       {"flows", catalog.flows.size()}}};
}

std::string census_text(const Census& census) {
    std::string text;
    for (const auto& [kind, count] : census.counts) text += fmt::format("{:>5} {}\n", count, kind);
    for (const std::string& line : census.replacements) text += "note: " + line + '\n';
    for (const std::string& line : census.warnings) text += "warning: " + line + '\n';
    for (const std::string& line : census.errors) text += line + '\n';
    const std::size_t errors = census.errors.size();
    return text +
           (errors == 0 ? "No errors.\n" : fmt::format("{} error{}.\n", errors, errors == 1 ? "" : "s"));
}

std::string census_json(const Census& census) {
    Json counts = Json::object();
    for (const auto& [kind, count] : census.counts) counts[std::string(kind)] = count;
    return one_line({{"errors", census.errors},
                     {"warnings", census.warnings},
                     {"replacements", census.replacements},
                     {"counts", counts}});
}

} // namespace td
