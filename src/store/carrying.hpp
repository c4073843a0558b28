#pragma once

// Ids last only as long as their catalog. These carry things over to content that has been read again, by
// name.

#include "sim/run.hpp"

namespace td {

/// A flow is read from its file again, and settings changed in the workshop give way to the files'. Gear that
/// is gone is dropped. Throws an InputError if the room or the foes on stage are gone.
RunSetup carried_over(const RunSetup& setup, const Catalog& from, const Catalog& to);

/// A run at the start of the same floor, built anew from the same seed, with what is left of the same kit.
/// Throws an InputError if there is no such floor now.
Run rebuilt(const Run& run, const Catalog& from, const Catalog& to);

} // namespace td
