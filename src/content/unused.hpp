#pragma once

#include "content/loader.hpp"

namespace td {

/// Files of mods that the loader has no use for.
std::set<Flaw> stray_files(const Loader& loader, const ContentFiles& files);

/// Definitions that no run can come to, however indirectly. None if a file or a definition could not be read.
std::set<Flaw> unused_definitions(const Loader& loader, const Catalog& catalog);

} // namespace td
