#include "sim/run.hpp"

#include "dungeon/generate.hpp"
#include "sim/feel.hpp"
#include "sim/step.hpp"

namespace td {
namespace {

void enter_floor(Run& run, const Catalog& catalog, int number, Kit kit) {
    const RunSetup& setup = run.setup;
    const auto if_first = [&](const auto& given) {
        return given && number == setup.floor ? &*given : nullptr;
    };
    Result<Floor> floor = generate_floor(
        catalog,
        {.seed = setup.seed, .number = number, .flow = if_first(setup.flow), .spec = if_first(setup.spec)});
    if (!floor) throw InputError(floor.error().cause);

    const Tally tally = run.world.tally;
    run.world = make_world(catalog, std::move(*floor), std::move(kit));
    run.world.tally = tally;
}

Kit with_flares(Kit kit) {
    kit.flares = std::max(kit.flares, feel::flares_a_floor);
    return kit;
}

std::optional<int> floor_below(const Catalog& catalog, int number) {
    std::optional<int> next;
    for (const FloorSpec& spec : catalog.floors) {
        if (spec.number > number && (!next || spec.number < *next)) next = spec.number;
    }
    return next;
}

} // namespace

Run start_run(const Catalog& catalog, RunSetup setup) {
    Run run{.setup = std::move(setup)};
    enter_floor(run, catalog, run.setup.floor, with_flares(starting_kit(catalog, run.setup.hero)));
    return run;
}

void step(Run& run, const Catalog& catalog, const Input& input) {
    if (run.won) return;
    step(run.world, catalog, input);
    const Hero& hero = run.world.hero;
    if (hero.stance == Stance::Descending && hero.elapsed >= feel::descend_ticks) descend(run, catalog);
}

void descend(Run& run, const Catalog& catalog) {
    if (const std::optional<int> next = floor_below(catalog, run.world.floor.number)) {
        enter_floor(run, catalog, *next, with_flares(run.world.hero.kit));
    } else {
        run.won = true;
    }
}

void regenerate(Run& run, const Catalog& catalog, Seed seed) {
    run.setup.seed = seed;
    enter_floor(run, catalog, run.world.floor.number, run.world.hero.kit);
}

} // namespace td
