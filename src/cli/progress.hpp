#pragma once

#include "cli/commands.hpp"
#include "report/parallel.hpp"

#include <fmt/core.h>

#include <ostream>

namespace td {

/// Calls `work(progress)`, and meanwhile keeps a line such as "3 of 10 floors" on a terminal.
template <class Work>
auto with_progress(const Console& console, Count count, std::string_view things, Work work) {
    constexpr std::string_view clear_line = "\r\033[K";
    auto result = work(Progress([&](Count started) {
        if (console.shows_progress)
            console.messages << fmt::format("{}{} of {} {}", clear_line, started, count, things)
                             << std::flush;
    }));
    if (console.shows_progress) console.messages << clear_line;
    return result;
}

} // namespace td
