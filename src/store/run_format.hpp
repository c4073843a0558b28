#pragma once

#include "sim/run.hpp"
#include "store/field.hpp"

namespace td {

/// The text of run.json, for a run that is between fights. docs/saves.md describes it.
std::string run_text(const Run& run, const Catalog& catalog);

/// Throws NewerFormat, or an InputError if the text is damaged.
Field parse_run(std::string_view text);

/// Throws an InputError if a value makes no sense. Content that no longer exists is dropped.
Run read_run(const Field& file, const Catalog& catalog);

/// The history spells these as the run does.
Json json_of(const Tally& tally);
Tally read_tally(const Field& source);

} // namespace td
