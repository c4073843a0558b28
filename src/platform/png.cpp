#include "platform/png.hpp"

#include "core/result.hpp"
#include "platform/sdl.hpp"

#include <SDL_image.h>

namespace td {

Image load_png(const std::filesystem::path& file) {
    const Owned<SDL_Surface> loaded(IMG_Load(file.string().c_str()));
    if (!loaded) throw InputError(file.string() + ": " + IMG_GetError());

    const Owned<SDL_Surface> plain = own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0));
    Image image({plain->w, plain->h});
    // Rows of four-byte pixels have no padding.
    std::copy_n(static_cast<const Colour*>(plain->pixels), image.cells().size(), image.cells().begin());
    return image;
}

void save_png(const Image& image, const std::filesystem::path& file) {
    if (IMG_SavePNG(surface_over(image).get(), file.string().c_str()) != 0) {
        throw InputError(file.string() + ": " + IMG_GetError());
    }
}

} // namespace td
