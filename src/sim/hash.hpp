#pragma once

#include "sim/world.hpp"

namespace td {

enum class StateHash : std::uint64_t {};

/// A fingerprint of all that has come of play, the same on any machine and under any compiler.
StateHash state_hash(const World& world);

/// Sixteen hexadecimal digits.
std::string text_of(StateHash hash);

} // namespace td
