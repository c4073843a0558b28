#include "screens/dialog.hpp"
#include "screens/entry.hpp"
#include "screens/screens.hpp"
#include "store/unlocks.hpp"

#include <fmt/core.h>

namespace td {
namespace {

/// The first try is the one to compare: later ones know the map.
std::string result_of_the_day(const Shell& shell, Seed seed) {
    for (const Record& record : shell.store.profile().history) {
        if (record.mode != RunMode::Daily || record.seed != seed) continue;
        return fmt::format("Your first try: {} {} in {}.",
                           record.fate == Fate::Won ? "won on floor" : "floor", record.floor,
                           clock_text(record.tally.ticks));
    }
    return "You have not tried it yet.";
}

} // namespace

std::unique_ptr<Screen> daily_screen(const Shell& shell) {
    const RunSetup setup = daily_setup(shell.catalog, shell.today);
    const HeroKind& hero = shell.catalog.heroes[setup.hero];
    return std::make_unique<Question>(
        "daily",
        Dialog::Content{"Daily run, " + date_text(shell.today),
                        palette::gold,
                        {"The same deep for everyone, until midnight UTC.",
                         "Today " + hero.name + " carries the flame.", result_of_the_day(shell, setup.seed)},
                        {{"Begin", [setup](Shell& later) { begin_run(later, setup); }}, going_back("Back")},
                        hero.poses.move});
}

} // namespace td
