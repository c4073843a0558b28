#include "report/ending.hpp"

#include "report/json.hpp"

#include <fmt/core.h>

namespace td {

std::optional<Verdict> verdict_on(const Run& run) {
    if (run.outcome() != Outcome::Playing) return run.won ? Verdict::Won : Verdict::Died;
    const bool past_the_stage = run.world.tally.fights_won > 0 || run.world.floor.number != run.setup.floor;
    return run.setup.rehearsal.is_wanted() && past_the_stage ? std::optional(Verdict::Won) : std::nullopt;
}

Ending::Ending(const Run& run)
    : seed(run.setup.seed), verdict(verdict_on(run).value_or(Verdict::Stuck)), floor(run.world.floor.number),
      ticks(run.world.tally.ticks), hash(state_hash(run.world)) {}

std::string ending_text(const Ending& ending) {
    return fmt::format("seed {}: {} on floor {} after {} ticks, hash {}\n", number_of(ending.seed),
                       name_of(ending.verdict), ending.floor, ending.ticks, text_of(ending.hash));
}

std::string ending_json(const Ending& ending) {
    return one_line({{"seed", std::to_string(number_of(ending.seed))},
                     {"outcome", name_of(ending.verdict)},
                     {"floor", ending.floor},
                     {"ticks", ending.ticks},
                     {"hash", text_of(ending.hash)}});
}

} // namespace td
