#include "dungeon/generate.hpp"

#include "content/catalog.hpp"
#include "core/overloaded.hpp"
#include "dungeon/descent/build.hpp"
#include "dungeon/furnish.hpp"
#include "dungeon/graph/build.hpp"
#include "dungeon/graph/check.hpp"
#include "dungeon/graph/pacing.hpp"
#include "dungeon/graph/sketch.hpp"
#include "dungeon/proof.hpp"
#include "dungeon/tunnel/build.hpp"

#include <fmt/format.h>

namespace td {
namespace {

constexpr int most_builds = 64;
/// A designer's flow may have hundreds of rooms, and each build of it is pursued at length.
constexpr int most_builds_of_a_flow = 8;

/// Tiles, rooms, links and doors, from whichever generator the floor has.
Result<Floor> lay_out(const Catalog& catalog, const FloorSpec& spec, const FloorRequest& request, Seed seed) {
    Rng rng(derive(seed, "layout"));
    const Overloaded build{
        [&](const GraphSettings& settings) {
            return build_graph_floor(catalog, spec, settings, request, rng, request.observer);
        },
        [&](const TunnelSettings& settings) {
            return build_tunnel_floor(catalog, spec, settings, request, rng, request.observer);
        },
        [&](const DescentSettings& settings) {
            return build_descent_floor(catalog, spec, settings, request, rng, request.observer);
        },
    };
    if (request.flow && !std::holds_alternative<GraphSettings>(spec.generator)) return build(GraphSettings{});
    return std::visit(build, spec.generator);
}

void finish(Floor& floor, const Catalog& catalog, const FloorSpec& spec, const FloorRequest& request,
            Seed seed) {
    floor.seed = request.seed;
    floor.number = request.number;
    floor.theme = spec.theme;
    furnish(floor, catalog, spec, seed);
    show(request.observer, [&] { return BuildStep{"Furnish the rooms", graph::sketch_of(floor)}; });
}

/// Every floor must pass the proof. A designer answers for what rooms a flow has.
Fault judge(const Floor& floor, const FloorRequest& request) {
    if (Fault fault = prove(floor)) return fault;
    if (!request.flow) {
        if (Fault fault = check_room_kinds(floor)) return fault;
    }
    const bool is_paced = floor.generator == Generator::Graph && !request.bare;
    return is_paced ? check_pacing(floor) : std::nullopt;
}

} // namespace

Result<Generated> generate_counted(const Catalog& catalog, const FloorRequest& request) {
    const FloorSpec* spec = request.spec ? request.spec : catalog.floor(request.number);
    if (!spec) return Failure{fmt::format("there is no floor {}", request.number)};
    if (request.flow) {
        if (const Fault fault = check_flow(catalog, *request.flow, request.number)) return Failure{*fault};
    }

    const Seed floor_seed = derive(request.seed, "floor", request.number);
    const int builds = request.flow ? most_builds_of_a_flow : most_builds;
    Fault fault;
    for (int rebuilds = 0; rebuilds < builds; ++rebuilds) {
        const Seed seed = derive(floor_seed, "build", rebuilds);
        Result<Floor> floor = lay_out(catalog, *spec, request, seed);
        // The placer has already restarted a designer's flow as often as is worthwhile.
        if (!floor && request.flow) return floor.error();
        if (floor) finish(*floor, catalog, *spec, request, seed);

        fault = floor ? judge(*floor, request) : floor.error().cause;
        if (!fault) return Generated{std::move(*floor), rebuilds};
        show(request.observer,
             [&] { return BuildStep{"Rejected: " + *fault, floor ? graph::sketch_of(*floor) : Sketch{}}; });
    }
    return Failure{fmt::format("floor {} failed {} builds; in the last, {}", request.number, builds, *fault)};
}

Result<Floor> generate_floor(const Catalog& catalog, const FloorRequest& request) {
    Result<Generated> generated = generate_counted(catalog, request);
    if (!generated) return generated.error();
    return std::move(generated->floor);
}

} // namespace td
