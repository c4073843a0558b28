#pragma once

#include "cli/floor_choice.hpp"
#include "sim/run.hpp"

namespace td {

/// The arguments that say how a practice run starts.
struct RunChoice {
    FloorChoice floor;
    std::optional<std::string> hero;
    std::optional<std::string> room;
    std::optional<std::string> boss;
    std::vector<std::string> foes;
    std::vector<std::string> gifts;

    /// Throws an InputError if a name is unknown, or is not of the kind asked for.
    RunSetup setup(const Catalog& catalog) const;
    /// The same, and also if it asks for a room or a fight, which the workshop cannot show.
    RunSetup workshop_setup(const Catalog& catalog) const;
};

} // namespace td
