#pragma once

#include "sim/run.hpp"
#include "store/field.hpp"

namespace td {

/// The text of run.json, for a run that is between fights. docs/saves.md describes it.
std::string run_text(const Run& run, const Catalog& catalog);

/// Throws NewerFormat, or an InputError if the text is damaged. Content that no longer exists is dropped.
Run read_run(std::string_view text, const Catalog& catalog);

/// The mods that the run was played with, and that the catalog lacks. It throws as read_run does.
std::vector<Mod> mods_missing_for(std::string_view text, const Catalog& catalog);

/// The history spells these as the run does.
Json json_of(const Tally& tally);
Tally read_tally(const Field& source);

} // namespace td
