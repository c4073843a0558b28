#pragma once

// The faults of content that only the generators can find.

#include "content/catalog.hpp"

namespace td {

/// Reads the files, and adds to the errors each flow that cannot be laid out or cannot keep the pacing rules.
/// It builds no floor, so it is quick enough for every start.
Content read_checked_content(ContentFiles files, Catalog known = {});

/// Builds each floor from several seeds, and each flow once. The catalog was read without error.
std::set<Flaw> unbuildable_floors(const Catalog& catalog);

} // namespace td
