#pragma once

#include "store/profile.hpp"

namespace td {

/// The text of profile.json. docs/saves.md describes it.
std::string profile_text(const Profile& profile);

/// Throws NewerFormat, or an InputError if the text is damaged.
Profile read_profile(std::string_view text);

} // namespace td
