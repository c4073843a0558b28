#include "screens/browser.hpp"
#include "screens/screens.hpp"

#include <fmt/core.h>

namespace td {

std::unique_ptr<Screen> history_screen(const Shell& shell) {
    const Profile& profile = shell.store.profile();
    const auto total = [&](Feat feat) { return profile.count(counter_of(feat)); };
    Browser::Shelf runs{"History", Browser::Layout::Rows};
    for (const Record& record : profile.history) runs.entries.push_back(entry_of(shell.catalog, record));
    std::ranges::reverse(runs.entries);
    runs.note = fmt::format("Wins {}    Deaths {}    Deepest floor {}", total(Feat::Wins),
                            total(Feat::Deaths), total(Feat::Depth));
    return std::make_unique<Browser>("history", std::vector{std::move(runs)});
}

} // namespace td
