#include "store/run_format.hpp"

#include "store/floor_format.hpp"
#include "store/kit_format.hpp"
#include "store/mods_format.hpp"
#include "store/progress_format.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

constexpr int run_format = 1;

Json json_of_setup(const RunSetup& setup, const Catalog& catalog) {
    return {{"id", setup.id},
            {"date", setup.date},
            {"mode", name_of(setup.mode)},
            {"seed", std::to_string(number_of(setup.seed))},
            {"hard", setup.terms.hard},
            {"unlocks", setup.unlocks},
            {"withheld", json_list(setup.terms.withheld, [&](Loot gear) { return id_of(catalog, gear); })}};
}

RunSetup read_setup(const Field& source, HeroId hero, const Catalog& catalog) {
    RunSetup setup{.seed = Seed{source["seed"].wide()},
                   .hero = hero,
                   .terms = {.hard = source["hard"].flag()},
                   .mode = source["mode"].choice<RunMode>(),
                   .unlocks = source["unlocks"].texts(),
                   .id = source["id"].text(),
                   .date = source["date"].text()};
    for (const std::string& name : source["withheld"].texts()) {
        if (const std::optional<Loot> gear = find_loot(catalog, name)) setup.terms.withheld.push_back(*gear);
    }
    return setup;
}

} // namespace

Json json_of(const Tally& tally) {
    return {{"ticks", tally.ticks},
            {"kills", tally.kills},
            {"rooms", tally.fights_won},
            {"wounds", tally.wounds}};
}

Tally read_tally(const Field& source) {
    return {source["ticks"].integer(), source["kills"].integer(), source["rooms"].integer(),
            source["wounds"].integer()};
}

std::string run_text(const Run& run, const Catalog& catalog) {
    const World& world = run.world;
    return stored_text(run_format, {{"setup", json_of_setup(run.setup, catalog)},
                                    {"mods", json_of_mods(catalog)},
                                    {"assisted", run.assisted},
                                    {"tally", json_of(world.tally)},
                                    {"kit", json_of(world.hero.kit, catalog)},
                                    {"floor", json_of(world.floor, catalog)},
                                    {"progress", json_of_progress(world, catalog)}});
}

Field parse_run(std::string_view text) {
    return Field::parse(text, run_format);
}

Run read_run(const Field& file, const Catalog& catalog) {
    const Kit kit = read_kit(file["kit"], catalog);
    Run run{.setup = read_setup(file["setup"], kit.hero, catalog), .assisted = file["assisted"].flag()};
    run.world = make_world(catalog, read_floor(file["floor"], catalog), kit, run.setup.terms);
    restore_progress(file["progress"], {run.world, catalog});
    run.world.tally = read_tally(file["tally"]);
    // Making the world let the hero's items answer a new floor, which may have used one up.
    run.world.hero.kit = kit;
    return run;
}

} // namespace td
