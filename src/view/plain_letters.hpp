#pragma once

#include <string>
#include <string_view>

namespace td {

/// UTF-8 text as near as the font's ASCII comes: without accents, and with plain quotes and dashes. Any other
/// character becomes one '?'.
std::string plain_letters(std::string_view text);

} // namespace td
