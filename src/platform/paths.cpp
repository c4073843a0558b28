#include "platform/paths.hpp"

#include "core/os.hpp"
#include "platform/sdl.hpp"

namespace td {

std::filesystem::path assets_folder() {
    return std::filesystem::path(own(SDL_GetBasePath()).get()) / "assets";
}

std::filesystem::path user_data_folder() {
    // SDL would take an empty one for the root folder.
    unset_if_empty("XDG_DATA_HOME");
    return own(SDL_GetPrefPath("", "tallowdeep")).get();
}

} // namespace td
