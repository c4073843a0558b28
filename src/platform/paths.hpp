#pragma once

#include <filesystem>

namespace td {

/// The game's content, which lies beside the program wherever that is started from.
std::filesystem::path assets_folder();

} // namespace td
