#include "dungeon/graph/build.hpp"

#include "content/catalog.hpp"
#include "dungeon/graph/carve.hpp"
#include "dungeon/graph/check.hpp"
#include "dungeon/graph/deck.hpp"
#include "dungeon/graph/expand.hpp"
#include "dungeon/graph/extra_links.hpp"
#include "dungeon/graph/inject.hpp"
#include "dungeon/graph/pacing.hpp"
#include "dungeon/graph/place.hpp"
#include "dungeon/graph/sketch.hpp"
#include "dungeon/lair.hpp"
#include "dungeon/obstacles.hpp"

#include <fmt/format.h>

namespace td {
namespace {

using namespace graph;

Result<const Flow*> pick_flow(const Catalog& catalog, const FloorRequest& request, Rng& rng) {
    if (request.flow) return request.flow;
    std::vector<const Flow*> flows;
    for (const Flow& flow : catalog.flows) {
        if (std::ranges::count(flow.floors, request.number) > 0) flows.push_back(&flow);
    }
    if (flows.empty()) return Failure{fmt::format("no flow is for floor {}", request.number)};
    return rng.pick(flows);
}

/// Mods can change the game's own flows, so these are checked too, though only as far as they are used.
Result<RoomGraph> expand_soundly(const Catalog& catalog, const Flow& flow, const FloorRequest& request,
                                 Rng& rng) {
    if (const Fault fault = check_size(flow)) return Failure{*fault};
    Result<RoomGraph> graph = request.bare ? expand(flow, rng) : expand_with_pacing(flow, rng);
    if (!graph) return Failure{"it breaks a pacing rule, which --bare waives: " + graph.error().cause};
    if (request.flow) return graph;
    if (const Fault fault = check_graph(*graph, catalog, request.number)) return Failure{*fault};
    return graph;
}

/// A flow that asks more of its boss room than the boss's own arena offers takes any arena.
void house_the_boss(RoomGraph& graph, const Catalog& catalog, const FloorSpec& spec, Seed run_seed) {
    for (Node& node : graph.nodes) {
        if (node.kind != RoomKind::Boss || !node.tags.empty()) continue;
        node.tags = lair_tags(catalog, spec, run_seed);
        if (most_doors(catalog, node, spec.number) < node.degree()) node.tags = {};
    }
}

Failure refusal(const Flow& flow, const Failure& failure) {
    return {fmt::format("the flow '{}' was not laid out: {}", flow.name, failure.cause)};
}

} // namespace

Result<Floor> build_graph_floor(const Catalog& catalog, const FloorSpec& spec, const GraphSettings& settings,
                                const FloorRequest& request, Rng& rng, BuildObserver* observer) {
    const Result<const Flow*> picked = pick_flow(catalog, request, rng);
    if (!picked) return picked.error();
    const Flow& flow = **picked;
    show(observer, [&] { return BuildStep{fmt::format("Pick the flow '{}'", flow.name), sketch_of(flow)}; });

    Result<RoomGraph> graph = expand_soundly(catalog, flow, request, rng);
    if (!graph) return refusal(flow, graph.error());
    show(observer,
         [&] { return BuildStep{fmt::format("Expand it to {} rooms", graph->size()), sketch_of(*graph)}; });

    if (!request.bare) inject_rooms(*graph, catalog, request, rng, observer);

    house_the_boss(*graph, catalog, spec, request.seed);

    const Persistence persistence = request.flow ? Persistence::Insist : Persistence::GiveUp;
    Result<Layout> layout = place(catalog, *graph, settings, request.number, persistence, rng, observer);
    if (!layout) return refusal(flow, layout.error());

    if (!request.bare) link_neighbours(*graph, *layout, settings.extra_link_chance, rng, observer);

    Floor floor = carve(*graph, *layout);
    floor.flow = flow.name;
    add_obstacles(floor, catalog, rng);
    show(observer, [&] { return BuildStep{"Carve the tiles", sketch_of(floor)}; });
    return floor;
}

} // namespace td
