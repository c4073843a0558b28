#pragma once

// Runs and traces both record the mods that they were played with.

#include "content/catalog.hpp"
#include "store/field.hpp"

namespace td {

Json json_of_mods(const Catalog& catalog);

/// Those under a file's key "mods" that the catalog lacks. A mod is known by its name, wherever it now lies.
std::vector<Mod> missing_mods(const Field& file, const Catalog& catalog);

/// Such as "the mods 'a' (/home/me/a) and 'b' (/home/me/b)".
std::string mods_text(const std::vector<Mod>& mods);

} // namespace td
