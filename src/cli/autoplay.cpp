#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "core/files.hpp"
#include "report/playtest.hpp"
#include "store/trace.hpp"

namespace td {
namespace {

Balance play_traced(const Catalog& catalog, const Playtest& playtest, Count index, std::ostream& file) {
    Trace trace{playtest.first};
    trace.setup.seed = playtest.first.seed + index;
    Balance balance = playtest.play(
        catalog, index, [&](const Input& input, const Run& run) { trace.record(input, run.world); });
    if (!balance.failures.empty()) return balance;
    trace.last_hash = balance.endings.at(index).hash;
    file << trace_text(trace, catalog);
    return balance;
}

Balance play_all(const Catalog& catalog, const AutoplayOptions& options, const Progress& progress) {
    Playtest playtest{options.run.setup(catalog), options.skill, options.style};
    playtest.first.terms.invulnerable = options.invulnerable;
    playtest.first.terms.hard = options.hard;

    std::optional<OutputFile> file;
    if (options.trace) file.emplace(*options.trace);
    // One thread keeps the traces in order.
    auto balance = total_in_parallel<Balance>(
        options.count, file ? 1 : options.jobs, progress, [&](Balance& sum, Count index) {
            sum.add(file ? play_traced(catalog, playtest, index, file->stream())
                         : playtest.play(catalog, index));
        });
    if (file) file->finish();
    return balance;
}

} // namespace

Status autoplay(const Catalog& catalog, const AutoplayOptions& options, const Console& console) {
    const Balance balance = with_progress(console, options.count, "runs", [&](const Progress& progress) {
        return play_all(catalog, options, progress);
    });
    for (const auto& [index, failure] : balance.failures) console.messages << failure << '\n';
    for (const auto& [index, ending] : balance.endings) {
        if (options.json) {
            console.results << ending_json(ending);
        } else if (options.count == 1 || ending.verdict == Verdict::Stuck) {
            console.results << ending_text(ending);
        }
    }
    if (!options.json && !balance.endings.empty()) console.results << balance_text(balance, catalog);
    const bool all_ended = balance.failures.empty() && balance.runs_that(Verdict::Stuck) == 0;
    return all_ended ? Status::Success : Status::WorkFailed;
}

} // namespace td
