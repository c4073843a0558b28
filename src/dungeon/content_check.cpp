#include "dungeon/content_check.hpp"

#include "dungeon/generate.hpp"
#include "dungeon/graph/check.hpp"
#include "dungeon/graph/pacing.hpp"

#include <fmt/core.h>

namespace td {
namespace {

/// What a flow asks of templates is checked only if most of them were read, or one fault would bring many.
Fault fault_of_flow(const Catalog& catalog, const Flow& flow, bool templates_are_known) {
    for (const int number : std::set(flow.floors.begin(), flow.floors.end())) {
        if (!catalog.floor(number))
            return fmt::format("the flow '{}' is for floor {}, and there is no such floor", flow.name,
                               number);
        if (!templates_are_known) continue;
        if (Fault fault = check_flow(catalog, flow, number)) return fault;
    }
    if (flow.floors.empty()) return std::nullopt;
    if (const Fault fault = graph::check_size(flow))
        return fmt::format("the flow '{}' cannot be laid out: {}", flow.name, *fault);
    Rng rng(Seed{});
    const Result<graph::RoomGraph> paced = graph::expand_with_pacing(flow, rng);
    if (paced) return std::nullopt;
    return fmt::format("the flow '{}' breaks a pacing rule: {}", flow.name, paced.error().cause);
}

/// A floor that takes many builds for most seeds would run out of them for some seed, in the middle of a run.
Fault fault_of_floor(const Catalog& catalog, int number) {
    constexpr int seeds = 8;
    constexpr int most_rebuilds = 3 * seeds;
    int rebuilds = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        // Half of the seeds get all the rooms that unlocks can bring.
        FloorRequest request{.seed = static_cast<Seed>(seed), .number = number};
        if (seed % 2 == 1)
            request.conditions.assign(catalog.unlocks.names().begin(), catalog.unlocks.names().end());
        const Result<Generated> built = generate_counted(catalog, request);
        if (!built) return built.error().cause;
        rebuilds += built->rebuilds;
        if (rebuilds > most_rebuilds)
            return fmt::format(
                "floor {} is so hard to build that some seeds would fail; the workshop shows why", number);
    }
    return std::nullopt;
}

} // namespace

void check_flows(Content& content) {
    const Catalog& catalog = content.catalog;
    const auto is_blank = [](const RoomTemplate& room) { return room.shapes.empty(); };
    const bool many_are_blank =
        std::ranges::count_if(catalog.rooms, is_blank) * 2 >= std::ssize(catalog.rooms);
    for (const FlowId id : catalog.flows.ids()) {
        if (const Fault fault = fault_of_flow(catalog, catalog.flows[id], !many_are_blank))
            content.errors.insert(catalog.flows.flaw(id, *fault));
    }
}

Content load_playable(ContentFiles files) {
    Content content = read_content(std::move(files));
    check_flows(content);
    if (!content.errors.empty()) throw InputError(text_of(content.errors));
    return content;
}

std::set<Flaw> unbuildable_floors(const Catalog& catalog) {
    std::set<Flaw> flaws;
    for (const FloorId id : catalog.floors.ids()) {
        if (const Fault fault = fault_of_floor(catalog, catalog.floors[id].number))
            flaws.insert(catalog.floors.flaw(id, *fault));
    }
    for (const FlowId id : catalog.flows.ids()) {
        const Flow& flow = catalog.flows[id];
        for (const int number : std::set(flow.floors.begin(), flow.floors.end())) {
            if (const Result<Floor> floor = generate_floor(catalog, {.number = number, .flow = &flow});
                !floor)
                flaws.insert(catalog.flows.flaw(id, floor.error().cause));
        }
    }
    return flaws;
}

void require_buildable_floors(const Catalog& catalog) {
    if (const std::set<Flaw> flaws = unbuildable_floors(catalog); !flaws.empty())
        throw InputError(text_of(flaws));
}

} // namespace td
