#pragma once

#include "core/image.hpp"
#include "sim/run.hpp"

namespace td {

/// The names that snapshot accepts.
std::vector<std::string> screen_names();

/// The picture on that screen after the bot has played the run for so many ticks.
Image snapshot(const Catalog& catalog, const RunSetup& setup, Ticks ticks, std::string_view screen);

} // namespace td
