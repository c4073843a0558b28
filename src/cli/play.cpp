#include "cli/commands.hpp"
#include "screens/loop.hpp"
#include "screens/screens.hpp"

namespace td {

Status play(const Catalog& catalog, const PlayOptions& options) {
    const FloorChoice& floor = options.floor;
    const HeroId hero = options.hero ? catalog.heroes.id(*options.hero) : HeroId{};
    const RunSetup setup{floor.seed, floor.number, hero, floor.checked_flow(catalog)};

    // Broken art or sound should stop the start before any window flashes up.
    Game game(catalog, Mixer::Output::Device, floor.seed);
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
