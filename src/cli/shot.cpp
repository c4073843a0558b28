#include "cli/commands.hpp"
#include "platform/png.hpp"
#include "screens/snapshot.hpp"

namespace td {

Status shot(const Catalog& catalog, const ShotOptions& options) {
    const FloorChoice& floor = options.floor;
    const RunSetup setup{.seed = floor.seed, .floor = floor.number, .flow = floor.checked_flow(catalog)};
    save_png(snapshot(catalog, setup, options.tick, options.screen), options.output);
    return Status::Success;
}

} // namespace td
