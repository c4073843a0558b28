#pragma once

// The rules against unavoidable damage that can be checked as content is loaded.

#include "content/effect.hpp"

namespace td {

/// Anything that can hurt the hero from a distance is announced for at least this long.
constexpr Ticks shortest_warning = 24;

enum class Warned : std::uint8_t { No, Yes };

bool can_hurt(const Effects& effects);

/// Fails at `where` if hostile effects, or any that they lead to, could hurt the hero without being seen
/// coming.
void require_fair(const Effects& effects, Warned warned, const Toml& where, const Catalog& catalog);

} // namespace td
