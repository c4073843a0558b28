#include "cli/commands.hpp"
#include "dungeon/content_check.hpp"
#include "screens/loop.hpp"
#include "screens/screens.hpp"
#include "store/mods_format.hpp"

#include <ostream>
#include <random>

namespace td {

Status play(const Catalog& catalog, const PlayOptions& options, const Console& console) {
    const RunSetup setup =
        options.workshop ? options.run.workshop_setup(catalog) : options.run.setup(catalog);

    // Better now than on the way down to it.
    if (!catalog.files.mods().empty()) require_buildable_floors(catalog);

    // Broken art, sound or flows should stop the start before any window flashes up.
    Game game(catalog, Mixer::Output::Device, Seed{std::random_device()()});
    game.keep_files_in(options.data_folder);
    if (const std::vector<Mod>& missing = game.shell().store.missing_mods(); !missing.empty())
        console.messages << "The saved run is kept. To go on with it, add --mod for " << mods_text(missing)
                         << ".\n"
                         << std::flush;
    if (options.workshop) {
        game.open(workshop_screen(game.shell(), setup));
    } else if (options.practice) {
        game.open(practice_screen(game.shell(), start_run(catalog, setup)));
    }
    if (options.scale || options.full_screen) game.begin_in_full_screen(options.full_screen);
    Window window(options.scale, game.display());
    Loop(game, window).run();
    // The last save is made as the window closes, too late for a notice.
    for (const std::string& trouble : game.shell().store.take_news()) console.messages << trouble << '\n';
    return Status::Success;
}

} // namespace td
