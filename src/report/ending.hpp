#pragma once

#include "sim/hash.hpp"
#include "sim/run.hpp"

namespace td {

enum class Verdict : std::uint8_t { Won, Died, Stuck };
constexpr auto names_of(Verdict /*tag*/) {
    return name_list("won", "died", "stuck");
}

/// Nothing while there is more to play. A rehearsal is won with its fight, or on leaving its floor.
std::optional<Verdict> verdict_on(const Run& run);

/// How a run was left. One that was not over is stuck.
struct Ending {
    explicit Ending(const Run& run);

    Seed seed;
    Verdict verdict;
    int floor;
    Ticks ticks;
    StateHash hash;
};

/// One line each.
std::string ending_text(const Ending& ending);
std::string ending_json(const Ending& ending);

} // namespace td
