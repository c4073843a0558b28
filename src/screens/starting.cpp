// The ways into a real run, and out of one.

#include "screens/dialog.hpp"
#include "screens/entry.hpp"
#include "screens/screens.hpp"
#include "store/mods_format.hpp"
#include "store/unlocks.hpp"

#include <fmt/core.h>

namespace td {
namespace {

void play_for_real(Shell& shell, Run run) {
    shell.stack.replace_all(play_screen(std::make_unique<Session>(std::move(run), shell.store)));
}

void play_saved_run(Shell& shell) {
    play_for_real(shell, *shell.store.saved_run());
}

void begin_without_asking(Shell& shell, RunSetup setup) {
    setup.date = date_text(shell.today);
    const std::size_t earlier_runs = shell.store.profile().history.size();
    setup.id = fmt::format("{:016x}", number_of(derive(shell.fresh_seed(), setup.date, earlier_runs)));
    shell.try_to_build([&] { play_for_real(shell, start_run(shell.catalog, setup)); });
}

} // namespace

std::unique_ptr<Screen> replace_screen(const Run& saved, const RunSetup& setup, const Catalog& catalog) {
    const World& world = saved.world;
    const HeroKind& hero = catalog.heroes[world.hero.kit.hero];
    return std::make_unique<Question>(
        "replace",
        Dialog::Content{"Give up your saved run?",
                        palette::orange,
                        {fmt::format("{} waits on floor {}, {} into the run.", hero.name, world.floor.number,
                                     clock_text(world.tally.ticks)),
                         "A new run ends that one for good."},
                        {going_back("Keep it"),
                         {"Give it up", [setup](Shell& shell) { begin_without_asking(shell, setup); }}},
                        hero.poses.idle});
}

void begin_run(Shell& shell, const RunSetup& setup) {
    if (const std::optional<Run>& saved = shell.store.saved_run()) {
        shell.stack.push(replace_screen(*saved, setup, shell.catalog));
    } else {
        begin_without_asking(shell, setup);
    }
}

void start_new_run(Shell& shell) {
    begin_run(shell, ordinary_setup(shell.store.profile(), shell.catalog, shell.fresh_seed()));
}

std::unique_ptr<Screen> missing_mods_screen(const Shell& shell, const std::vector<Mod>& mods) {
    constexpr std::size_t most_lines = 8;
    std::vector<std::string> lines = shell.painter.font.wrapped(
        "Start the game with --mod for " + mods_text(mods) + ".", screen_size.x - 60);
    lines.resize(std::min(lines.size(), most_lines));
    lines.emplace_back("Going on without loses for good what that gave the run.");
    return std::make_unique<Question>("missing mods", Dialog::Content{"Your saved run needs a mod",
                                                                      palette::orange,
                                                                      std::move(lines),
                                                                      {going_back("Keep it for later"),
                                                                       {"Go on without", play_saved_run}}});
}

void continue_run(Shell& shell) {
    if (shell.store.missing_mods().empty()) {
        play_saved_run(shell);
    } else {
        shell.stack.push(missing_mods_screen(shell, shell.store.missing_mods()));
    }
}

void go_to_title(Shell& shell) {
    if (const Session* session = shell.stack.session()) session->save();
    shell.stack.replace_all(title_screen(shell));
}

void quit_game(Shell& shell) {
    if (const Session* session = shell.stack.session()) session->save();
    shell.store.save_profile_if_changed();
    shell.stack.replace_all(nullptr);
}

} // namespace td
