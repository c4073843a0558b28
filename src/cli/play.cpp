#include "cli/commands.hpp"
#include "screens/loop.hpp"
#include "screens/screens.hpp"

#include <ostream>

namespace td {

Status play(const Catalog& catalog, const PlayOptions& options, const Console& console) {
    const RunSetup setup = options.run.setup(catalog);

    // Broken art, sound or flows should stop the start before any window flashes up.
    Game game(catalog, Mixer::Output::Device, setup.seed);
    Shell& shell = game.shell();
    game.keep_files_in(options.data_folder);
    if (options.workshop) {
        game.open(workshop_screen(shell, setup));
    } else if (options.practice) {
        game.open(practice_screen(shell, start_run(catalog, setup)));
    }
    if (options.scale || options.full_screen) shell.store.settings().full_screen = options.full_screen;
    Window window(options.scale, game.display());
    Loop(game, window).run();
    // The last save is made as the window closes, too late for a notice.
    for (const std::string& trouble : shell.store.take_news()) console.messages << trouble << '\n';
    return Status::Success;
}

} // namespace td
