#pragma once

#include "content/catalog.hpp"

namespace td {

/// Opens each picture and sound that the catalog names, and finds all those that are broken or do not fit.
/// Blank definitions are passed over.
std::set<Flaw> broken_media(const Catalog& catalog);

} // namespace td
