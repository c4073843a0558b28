#pragma once

#include "bot/skill.hpp"
#include "report/balance.hpp"

#include <functional>

namespace td {

/// Runs for the bot to play: the first, and the same from each seed after it.
struct Playtest {
    RunSetup first;
    Skill skill{};
    Style style{};

    /// Is shown each input, and the run that has just taken it.
    using Witness = std::function<void(const Input&, const Run&)>;

    /// Plays one to its end, or until it has gone ten minutes without winning a fight. If a floor of it
    /// cannot be built, the result holds that failure alone.
    Balance play(const Catalog& catalog, Count index, const Witness& witness = {}) const;
};

} // namespace td
