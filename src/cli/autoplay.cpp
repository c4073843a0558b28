#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "report/playtest.hpp"

namespace td {

Status autoplay(const Catalog& catalog, const AutoplayOptions& options, const Console& console) {
    Playtest playtest{options.run.setup(catalog), options.skill, options.style};
    playtest.first.terms.invulnerable = options.invulnerable;
    playtest.first.terms.hard = options.hard;

    const Balance balance = with_progress(console, options.count, "runs", [&](const Progress& progress) {
        return total_in_parallel<Balance>(
            options.count, options.jobs, progress,
            [&](Balance& sum, Count index) { sum.add(playtest.play(catalog, index)); });
    });

    for (const auto& [index, ending] : balance.endings) {
        if (options.json || options.count == 1)
            console.results << (options.json ? ending_json(ending) : ending_text(ending));
        if (options.count > 1 && ending.verdict == Verdict::Stuck) console.messages << ending_text(ending);
    }
    if (!options.json) console.results << balance_text(balance, catalog);
    return balance.runs_that(Verdict::Stuck) == 0 ? Status::Success : Status::WorkFailed;
}

} // namespace td
