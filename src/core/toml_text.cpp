#include "core/toml_text.hpp"

#include <fmt/core.h>

#include <fstream>

namespace td {

std::string read_toml_text(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) throw FlawedFile({file.string(), 0, "no such file"});
    std::string text(std::min<std::size_t>(std::filesystem::file_size(file, error), max_toml_bytes + 1),
                     '\0');
    if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
        throw FlawedFile({file.string(), 0, "cannot be read"});
    return text;
}

void check_toml_text(std::string_view text, const std::string& file) {
    if (text.size() > max_toml_bytes)
        throw FlawedFile({file, 0, fmt::format("is past the limit of {} bytes in a file", max_toml_bytes)});

    // The parser limits the nesting of brackets, but would follow a.b.c... until the stack ran out. A key
    // stands on one line, and has no two dots together as a grid does.
    constexpr int most_dots = 200;
    std::size_t line = 1;
    int dots = 0;
    char last = '\n';
    for (const char letter : text) {
        if (letter == '\n') {
            ++line;
            dots = 0;
        } else if (letter == '.' && last != '.' && ++dots > most_dots) {
            throw FlawedFile(
                {file, line, fmt::format("keys are nested past the limit of {} dots in a line", most_dots)});
        }
        last = letter;
    }
}

} // namespace td
