#include "sim/run.hpp"

#include "dungeon/generate.hpp"
#include "sim/feel.hpp"
#include "sim/loot.hpp"
#include "sim/step.hpp"

namespace td {
namespace {

std::vector<std::string> conditions_of(const Catalog& catalog, const RunSetup& setup, const Kit& kit) {
    if (setup.mode != RunMode::Ordinary) return {};
    std::vector<std::string> conditions = setup.unlocks;
    for (const ItemId item : kit.items) conditions.push_back("holds." + catalog.items.name(item));
    return conditions;
}

Result<Floor> floor_of_run(const Catalog& catalog, const RunSetup& setup, int number, const Kit& kit) {
    FloorRequest request{
        .seed = setup.seed, .number = number, .conditions = conditions_of(catalog, setup, kit)};
    if (number != setup.floor) return generate_floor(catalog, request);
    if (setup.rehearsal.is_wanted()) return rehearsal_floor(catalog, setup.rehearsal, setup.seed, number);
    if (setup.flow) request.flow = &*setup.flow;
    if (setup.spec) request.spec = &*setup.spec;
    return generate_floor(catalog, request);
}

void enter_floor(Run& run, const Catalog& catalog, int number, Kit kit) {
    Result<Floor> floor = floor_of_run(catalog, run.setup, number, kit);
    // What cannot be staged is the fault of the choice, and no other seed would mend it.
    if (!floor && number == run.setup.floor && run.setup.rehearsal.is_wanted())
        throw InputError(floor.error().cause);
    if (!floor)
        throw NoFloor("seed " + std::to_string(number_of(run.setup.seed)) + ": " + floor.error().cause);

    const Tally tally = run.world.tally;
    run.world = make_world(catalog, std::move(*floor), std::move(kit), run.setup.terms);
    run.world.tally = tally;
}

Kit with_flares(const Catalog& catalog, Kit kit) {
    kit.flares = std::max(kit.flares, feel::flares_a_floor + lasting_bonus(catalog, kit, Stat::Flares));
    return kit;
}

std::optional<int> floor_below(const Catalog& catalog, int number) {
    const std::vector<int> numbers = catalog.floor_numbers();
    const auto next = std::ranges::upper_bound(numbers, number);
    return next == numbers.end() ? std::nullopt : std::optional(*next);
}

} // namespace

Run start_run(const Catalog& catalog, RunSetup setup) {
    Run run{.setup = std::move(setup)};
    enter_floor(run, catalog, run.setup.floor, with_flares(catalog, starting_kit(catalog, run.setup.hero)));
    run.setup.floor = run.world.floor.number;
    for (const Loot gift : run.setup.gifts) gain({run.world, catalog}, run.world.hero, gift);
    return run;
}

void step(Run& run, const Catalog& catalog, const Input& input) {
    if (run.won) return;
    step(run.world, catalog, input);
    const Hero& hero = run.world.hero;
    if (hero.stance == Stance::Descending && hero.elapsed >= feel::descend_ticks) descend(run, catalog);
}

void descend(Run& run, const Catalog& catalog) {
    const int above = run.world.hero.bound_for ? *run.world.hero.bound_for - 1 : run.world.floor.number;
    if (const std::optional<int> next = floor_below(catalog, above)) {
        enter_floor(run, catalog, *next, with_flares(catalog, run.world.hero.kit));
    } else {
        run.won = true;
    }
}

void regenerate(Run& run, const Catalog& catalog, Seed seed) {
    run.setup.seed = seed;
    enter_floor(run, catalog, run.world.floor.number, run.world.hero.kit);
}

} // namespace td
