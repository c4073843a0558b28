#pragma once

#include <filesystem>

namespace td {

/// Writes everything under graphics/ from the sources under art/. A faulty source is an InputError.
void bake_art(const std::filesystem::path& assets_dir);

} // namespace td
