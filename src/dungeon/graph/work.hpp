#pragma once

#include <cstdint>

namespace td::graph {

/// What budgets are counted in: one is about the effort of weighing one position for a room. Unlike time, it
/// is the same on every machine, so the result is too.
using Work = std::int64_t;

/// Of one call to `connect`.
constexpr Work connect_work = 4;

} // namespace td::graph
