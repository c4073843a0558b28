#include "platform/paths.hpp"

#include "platform/sdl.hpp"

#include <unistd.h>

namespace td {

std::filesystem::path assets_folder() {
    return std::filesystem::path(own(SDL_GetBasePath()).get()) / "assets";
}

std::filesystem::path user_data_folder() {
    return own(SDL_GetPrefPath("", "tallowdeep")).get();
}

bool messages_go_to_terminal() {
    return isatty(STDERR_FILENO) == 1;
}

} // namespace td
