#pragma once

// A TOML file as text: reading it, the limits that are checked before the parser sees it, and why that
// refused.

#include "core/findings.hpp"

#include <filesystem>

namespace td {

constexpr std::size_t max_toml_bytes = 2'000'000;
constexpr int max_toml_nesting = 32;

/// Reads no more of a file than it takes to see that it is too large. Throws FlawedFile.
std::string read_toml_text(const std::filesystem::path& file);

/// Throws FlawedFile if the text is past a limit.
void check_toml_text(std::string_view text, const std::string& file);

/// The parser's words, or better ones where they would leave a designer guessing.
std::string explain_syntax_error(std::string_view cause);

} // namespace td
