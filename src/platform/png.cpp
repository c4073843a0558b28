#include "platform/png.hpp"

#include "core/result.hpp"
#include "platform/sdl.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

namespace td {
namespace {

/// A file of a few bytes can claim gigabytes of pixels, so its size is read before it is unpacked.
void check_size(SDL_RWops& png, const std::filesystem::path& file) {
    constexpr int size_offset = 16;
    SDL_RWseek(&png, size_offset, RW_SEEK_SET);
    const Uint32 width = SDL_ReadBE32(&png);
    const Uint32 height = SDL_ReadBE32(&png);
    SDL_RWseek(&png, 0, RW_SEEK_SET);
    if (std::max(width, height) <= max_image_side) return;
    throw InputError(fmt::format("{}: is {}x{} pixels, and the limit is {} each way", file.string(), width,
                                 height, max_image_side));
}

} // namespace

Image load_png(const std::filesystem::path& file) {
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> png(SDL_RWFromFile(file.string().c_str(), "rb"),
                                                                 SDL_RWclose);
    if (!png) throw InputError(file.string() + ": " + SDL_GetError());
    if (IMG_isPNG(png.get()) == 0) throw InputError(file.string() + ": is not a PNG picture");
    check_size(*png, file);
    const Owned<SDL_Surface> loaded(IMG_LoadPNG_RW(png.get()));
    if (!loaded) throw InputError(file.string() + ": " + IMG_GetError());
    return image_of(*loaded);
}

void save_png(const Image& image, const std::filesystem::path& file) {
    if (IMG_SavePNG(surface_over(image).get(), file.string().c_str()) != 0) {
        throw InputError(file.string() + ": " + IMG_GetError());
    }
}

} // namespace td
