#include "cli/commands.hpp"
#include "platform/png.hpp"
#include "screens/screens.hpp"
#include "screens/snapshot.hpp"

namespace td {

Status shot(const Catalog& catalog, const ShotOptions& options) {
    RunSetup setup = options.exposure.screen == workshop_name ? options.run.workshop_setup(catalog)
                                                              : options.run.setup(catalog);
    // So that what is on show is not cut short.
    setup.terms.invulnerable = setup.rehearsal.is_wanted();
    save_png(snapshot(catalog, setup, options.exposure), options.output);
    return Status::Success;
}

} // namespace td
