#include "cli/floor_choice.hpp"

#include "dungeon/graph/check.hpp"

#include <fmt/format.h>

namespace td {

std::optional<Flow> FloorChoice::checked_flow(const Catalog& catalog) const {
    if (!catalog.floor(number)) {
        throw InputError(fmt::format("there is no floor {}; the floors are {}", number,
                                     fmt::join(catalog.floor_numbers(), ", ")));
    }
    if (!flow_file) return std::nullopt;
    Flow flow = load_flow(*flow_file, catalog);
    if (const std::optional<std::string> fault = check_flow(catalog, flow, number))
        throw InputError(flow_file->string() + ": " + *fault);
    return flow;
}

} // namespace td
