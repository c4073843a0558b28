#include "view/plain_letters.hpp"

#include <boost/locale/utf.hpp>

namespace td {
namespace {

std::string_view nearest_ascii(char32_t code) {
    constexpr char32_t first_accented = 0xC0;
    constexpr std::string_view accented = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
                                          "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                          "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    switch (code) {
    case U'Æ': return "AE";
    case U'æ': return "ae";
    case U'Œ': return "OE";
    case U'œ': return "oe";
    case U'ß': return "ss";
    case U'‘':
    case U'’': return "'";
    case U'“':
    case U'”': return "\"";
    case U'–':
    case U'—': return "-";
    case U'…': return "...";
    case U'\u00A0': return " ";
    default: break;
    }
    // macOS writes an accent as a character of its own, after its letter.
    if (code >= U'\u0300' && code <= U'\u036F') return "";
    return code - first_accented < accented.size() ? accented.substr(code - first_accented, 1) : "?";
}

} // namespace

std::string plain_letters(std::string_view text) {
    std::string plain;
    for (std::string_view::iterator at = text.begin(); at != text.end();) {
        const char32_t code = boost::locale::utf::utf_traits<char>::decode(at, text.end());
        if (code < 0x80) {
            plain += static_cast<char>(code);
        } else {
            plain += nearest_ascii(code);
        }
    }
    return plain;
}

} // namespace td
