// Times whole floors: layout, tiles, contents and proof.
//
//     floor_bench [--benchmark_filter=REGEX] [FOLDER_OF_FLOWS ...]

#include "bench/samples.hpp"
#include "core/files.hpp"
#include "dungeon/generate.hpp"
#include "dungeon/graph/corridor.hpp"
#include "support/content.hpp"
#include "support/graphs.hpp"

#include <fmt/format.h>

#include <functional>

namespace td {
namespace {

using MakeFlow = std::function<Flow(Rng&)>;

/// One floor an iteration, from the seeds 0, 1, 2 and so on. Without `make_flow` it is the game's own.
void time_floors(benchmark::State& state, const Catalog& catalog, int number, const MakeFlow& make_flow) {
    Samples samples(state);
    int failed = 0;
    int overlong = 0;
    while (state.KeepRunning()) {
        const Seed seed{samples.count()};
        Rng rng(derive(seed, "graph"));
        const Flow flow = make_flow ? make_flow(rng) : Flow{};
        const FloorRequest request{
            .seed = seed, .number = number, .flow = make_flow ? &flow : nullptr, .bare = bool{make_flow}};

        Result<Floor> floor = Failure{};
        samples.time([&] { floor = generate_floor(catalog, request); });

        const auto too_long = [](const Link& link) { return link.length > graph::longest_corridor; };
        if (!floor) ++failed;
        if (floor && make_flow && std::ranges::any_of(floor->links, too_long)) ++overlong;
    }
    state.counters["failed"] = failed;
    state.counters["overlong"] = overlong;
}

void add(const std::string& name, int seeds, const Catalog& catalog, int number, const MakeFlow& make_flow) {
    sampled(benchmark::RegisterBenchmark(name.c_str(), time_floors, std::cref(catalog), number, make_flow),
            seeds);
}

void add_all(const Catalog& catalog, std::span<char*> folders) {
    for (const FloorSpec& spec : catalog.floors)
        add(fmt::format("floor/{}", spec.number), 2000, catalog, spec.number, {});
    for (const char* folder : folders) {
        for (const std::filesystem::path& file : files_in(folder, ".toml")) {
            const Flow flow = load_flow(file, catalog);
            add("flow/" + flow.name, 1000, catalog, 1, [flow](Rng& /*rng*/) { return Flow(flow); });
        }
    }
    for (const GraphFamily& family : drawable_families) {
        add(fmt::format("random/{}-60", family.name), 1000, catalog, 1,
            [family](Rng& rng) { return flow_of(family.make(60, 6, rng)); });
    }
    add("random/ten-in-a-row", 200, catalog, 1,
        [](Rng& rng) { return flow_of(graphs_in_a_row(10, 20, 3, rng)); });
    add("random/grid-500", 20, catalog, 1,
        [](Rng& rng) { return flow_of(on_lattice<Mesh::Square, bushy>(500, 6, rng)); });
    add("tangled/nested-60", 100, catalog, 1,
        [](Rng& rng) { return flow_of(subdivided(planar_graph(bushy, 10, 6, rng), 60, rng)); });
    add("tangled/bushy-20", 100, catalog, 1,
        [](Rng& rng) { return flow_of(planar_graph(bushy, 20, 6, rng)); });
    add("tangled/bushy-60", 50, catalog, 1,
        [](Rng& rng) { return flow_of(planar_graph(bushy, 60, 6, rng)); });
    add("tangled/snaking-60", 100, catalog, 1,
        [](Rng& rng) { return flow_of(planar_graph(snaking, 60, 6, rng)); });
    add("tangled/tree-500", 5, catalog, 1,
        [](Rng& rng) { return flow_of(planar_graph(bushy, 500, 0, rng)); });
}

} // namespace
} // namespace td

int main(int count, char** arguments) {
    return td::run_benchmarks(count, arguments,
                              [](std::span<char*> folders) { td::add_all(td::game_catalog(), folders); });
}
