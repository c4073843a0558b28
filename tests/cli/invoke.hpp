#pragma once

#include "cli/command_line.hpp"

#include <sstream>

namespace td {

struct Printed {
    Status status;
    std::string results;
    std::string messages;
};

inline Printed invoke(const std::vector<std::string>& words) {
    std::vector<const char*> arguments{"tallowdeep"};
    for (const std::string& word : words) arguments.push_back(word.c_str());
    std::ostringstream results;
    std::ostringstream messages;
    const Status status = run_command_line(arguments, {results, messages});
    return {status, results.str(), messages.str()};
}

} // namespace td
