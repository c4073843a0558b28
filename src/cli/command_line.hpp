#pragma once

#include "cli/commands.hpp"

#include <span>

namespace td {

/// Reads the arguments, the program's name first, and carries out their command. Errors become messages.
Status run_command_line(std::span<const char* const> arguments, const Console& console);

} // namespace td
