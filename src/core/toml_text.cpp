#include "core/toml_text.hpp"

#include "core/os.hpp"

#include <fmt/core.h>

namespace td {

std::string read_toml_text(const std::filesystem::path& file) {
    try {
        if (std::filesystem::is_regular_file(file)) return read_whole(file, max_toml_bytes);
    } catch (const std::system_error& error) {
        throw FlawedFile({file.string(), 0, "cannot be read: " + error.code().message()});
    }
    throw FlawedFile({file.string(), 0, "no such file"});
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

std::string explain_syntax_error(std::string_view cause) {
    const auto says = [&](std::string_view words) { return cause.find(words) != std::string_view::npos; };
    if (says("TOML_MAX_NESTED_VALUES"))
        return fmt::format("lists and tables are nested past the limit of {}", max_toml_nesting);
    if (says("utf-8")) return "this is not UTF-8 text: save the file as UTF-8";
    if (says(R"(after '\r')"))
        return "this line ends in a carriage return alone: save the file with Unix or Windows line ends";
    if (says(R"(\u00A0)")) return "this line has a no-break space: type a plain one";
    if (says("could not determine value type"))
        return R"(this value is not understood: text goes between plain quotes, "like this", and never curly ones)";
    return std::string(cause);
}

} // namespace td
