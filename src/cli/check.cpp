#include "cli/commands.hpp"
#include "platform/paths.hpp"
#include "report/census.hpp"
#include "view/painter.hpp"
#include "view/speaker.hpp"

#include <ostream>

namespace td {

Status check(bool json, const Console& console) {
    Census census;
    try {
        const Catalog catalog = load_catalog(assets_folder());
        census = take_census(catalog);
        // Loading the pictures and sounds is what checks them.
        Canvas canvas(screen_size);
        const Painter painter(catalog, canvas);
        const Speaker speaker(catalog, Mixer::Output::Nowhere);
    } catch (const InputError& error) {
        census.errors.emplace_back(error.what());
    }
    console.results << (json ? census_json(census) : census_text(census));
    return census.errors.empty() ? Status::Success : Status::WorkFailed;
}

} // namespace td
