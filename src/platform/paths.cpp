#include "platform/paths.hpp"

#include "platform/sdl.hpp"

namespace td {

std::filesystem::path assets_folder() {
    return std::filesystem::path(own(SDL_GetBasePath()).get()) / "assets";
}

} // namespace td
