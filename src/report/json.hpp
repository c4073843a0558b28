#pragma once

// Only for source files: the library's header is slow to compile.

#include <nlohmann/json.hpp>

namespace td {

using Json = nlohmann::ordered_json;

/// With its line end. A flow is named after its file, and a file's name need not be UTF-8.
inline std::string one_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace td
