#include "platform/png.hpp"

#include "core/result.hpp"
#include "platform/sdl.hpp"

#include <SDL_image.h>

namespace td {

Image load_png(const std::filesystem::path& file) {
    const Owned<SDL_Surface> loaded(IMG_Load(file.string().c_str()));
    if (!loaded) throw InputError(file.string() + ": " + IMG_GetError());
    return image_of(*loaded);
}

void save_png(const Image& image, const std::filesystem::path& file) {
    if (IMG_SavePNG(surface_over(image).get(), file.string().c_str()) != 0) {
        throw InputError(file.string() + ": " + IMG_GetError());
    }
}

} // namespace td
