#pragma once

#include "bake/art/contact.hpp"

#include <filesystem>

namespace td {

/// Writes everything under graphics/ from the sources under art/. A faulty source is an InputError.
void bake_art(const std::filesystem::path& assets_dir);

/// Writes a contact sheet of each source under art/ into a folder, and leaves graphics/ alone.
void bake_contact_sheets(const std::filesystem::path& assets_dir, const std::filesystem::path& folder,
                         Print print);

} // namespace td
