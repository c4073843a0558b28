#include "cli/command_line.hpp"
#include "core/os.hpp"

#include <iostream>

int main(int count, char** arguments) {
    std::ios::sync_with_stdio(false);
    const td::Console console{std::cout, std::cerr, td::messages_go_to_terminal()};
    return static_cast<int>(td::run_command_line({arguments, static_cast<std::size_t>(count)}, console));
}
