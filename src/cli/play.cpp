#include "cli/commands.hpp"
#include "screens/loop.hpp"
#include "screens/screens.hpp"

namespace td {

Status play(const Catalog& catalog, const PlayOptions& options) {
    const RunSetup setup = options.run.setup(catalog);

    // Broken art or sound should stop the start before any window flashes up.
    Game game(catalog, Mixer::Output::Device, setup.seed);
    Shell& shell = game.shell();
    shell.data_folder = options.data_folder;
    if (options.workshop) {
        game.open(workshop_screen(shell, setup));
    } else if (options.practice) {
        game.open(practice_screen(shell, start_run(catalog, setup)));
    }
    Window window(options.scale, options.full_screen);
    run_loop(game, window);
    return Status::Success;
}

} // namespace td
