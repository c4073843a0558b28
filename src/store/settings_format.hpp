#pragma once

#include "store/settings.hpp"

namespace td {

/// The text of settings.json. docs/saves.md describes it.
std::string settings_text(const UserSettings& settings);

/// Throws NewerFormat, or an InputError if the text is damaged. What is left out has its default.
UserSettings read_settings(std::string_view text);

} // namespace td
