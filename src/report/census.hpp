#pragma once

#include "content/catalog.hpp"

namespace td {

/// How much content there is, and what is wrong with it.
struct Census {
    std::vector<std::string> errors;
    std::vector<std::pair<std::string_view, std::size_t>> counts;
};

/// Finds the faults that loading cannot: a flow that no seed lays out, or a floor that cannot be built.
Census take_census(const Catalog& catalog);

std::string census_text(const Census& census);
std::string census_json(const Census& census);

} // namespace td
