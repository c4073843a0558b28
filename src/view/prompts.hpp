#pragma once

#include "view/frame.hpp"

namespace td {

/// The words and bars that stand over things: prices, the reload, and what the Use key would do.
void draw_prompts(const Frame& frame, std::string_view use_key);

} // namespace td
