#include "report/playtest.hpp"

#include "bot/bot.hpp"
#include "report/scorer.hpp"

namespace td {

Balance Playtest::play(const Catalog& catalog, Count index, const Witness& witness) const try {
    constexpr Ticks patience = 10 * 60 * ticks_per_second;
    RunSetup setup = first;
    setup.seed = first.seed + index;
    Run run = start_run(catalog, std::move(setup));
    Bot bot(skill, style);
    Scorer scorer(catalog, run);

    for (Ticks waited = 0; waited < patience && !verdict_on(run); ++waited) {
        const int fights_won = run.world.tally.fights_won;
        const Input input = bot.decide(run.world, catalog);
        step(run, catalog, input);
        scorer.watch(run.world);
        if (witness) witness(input, run);
        if (run.world.tally.fights_won > fights_won) waited = 0;
    }
    return std::move(scorer).finish(run, index);
} catch (const NoFloor& failure) {
    return {.failures = {{index, failure.what()}}};
}

} // namespace td
