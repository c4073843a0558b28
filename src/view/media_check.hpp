#pragma once

#include "content/catalog.hpp"

namespace td {

/// The flaw of a clip that does not fit in a sheet of those bounds.
std::optional<Flaw> frames_outside(const Catalog& catalog, ClipId id, Rect sheet);

/// Opens each picture and sound that the catalog names, and finds all those that are broken or do not fit.
/// Blank definitions are passed over.
std::set<Flaw> broken_media(const Catalog& catalog);

} // namespace td
