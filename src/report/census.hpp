#pragma once

#include "content/catalog.hpp"

namespace td {

/// How much content there is, and what is wrong with it.
struct Census {
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    std::vector<std::string> replacements;
    std::vector<std::pair<std::string_view, std::size_t>> counts;
};

Census take_census(const Content& content);

std::string census_text(const Census& census);
std::string census_json(const Census& census);

} // namespace td
