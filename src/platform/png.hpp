#pragma once

#include "core/image.hpp"

#include <filesystem>

namespace td {

/// Throws FlawedFile if it is missing or broken.
Image load_png(const std::filesystem::path& file);

/// Throws an InputError that names the file if it cannot be written.
void save_png(const Image& image, const std::filesystem::path& file);

} // namespace td
