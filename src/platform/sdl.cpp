#include "platform/sdl.hpp"

namespace td {

void SdlRelease::operator()(char* text) const {
    SDL_free(text);
}

void SdlRelease::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlRelease::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlRelease::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlRelease::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

Owned<SDL_Surface> surface_over(const Image& image) {
    // SDL has no read-only surface; callers only read this one.
    auto* pixels = const_cast<Colour*>(image.cells().data());
    const int pitch = image.width() * static_cast<int>(sizeof(Colour));
    return own(SDL_CreateRGBSurfaceWithFormatFrom(pixels, image.width(), image.height(), 32, pitch,
                                                  SDL_PIXELFORMAT_RGBA32));
}

Image image_of(const SDL_Surface& surface) {
    const Owned<SDL_Surface> plain =
        own(SDL_ConvertSurfaceFormat(const_cast<SDL_Surface*>(&surface), SDL_PIXELFORMAT_RGBA32, 0));
    Image image({plain->w, plain->h});
    // Rows of four-byte pixels have no padding.
    std::copy_n(static_cast<const Colour*>(plain->pixels), image.cells().size(), image.cells().begin());
    return image;
}

} // namespace td
