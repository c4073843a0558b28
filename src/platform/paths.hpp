#pragma once

#include <filesystem>

namespace td {

/// The game's content, which lies beside the program wherever that is started from.
std::filesystem::path assets_folder();

/// The user's own folder for the game's files, which is made if need be. Throws if that cannot be done.
std::filesystem::path user_data_folder();

} // namespace td
