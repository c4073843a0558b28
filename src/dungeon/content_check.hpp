#pragma once

// The faults of content that only the generators can find.

#include "content/catalog.hpp"

namespace td {

/// Adds to the errors each flow that cannot be laid out, or cannot keep the pacing rules. It builds no floor,
/// so it is quick enough for every start.
void check_flows(Content& content);

/// Reads the files and checks the flows. Throws an InputError that lists the errors, if there are any.
Content load_playable(ContentFiles files);

/// Builds each floor from several seeds, and each flow once. The catalog was read without error.
std::set<Flaw> unbuildable_floors(const Catalog& catalog);
/// Throws them as an InputError.
void require_buildable_floors(const Catalog& catalog);

} // namespace td
