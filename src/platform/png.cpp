#include "platform/png.hpp"

#include "core/files.hpp"
#include "core/findings.hpp"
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
    throw FlawedFile(
        {file.string(), 0,
         fmt::format("is {}x{} pixels, and the limit is {} each way", width, height, max_image_side)});
}

/// A stream that adds what is written to it to `bytes`.
auto stream_into(std::string& bytes) {
    std::unique_ptr<SDL_RWops, decltype(&SDL_FreeRW)> stream(SDL_AllocRW(), SDL_FreeRW);
    if (!stream) throw std::bad_alloc();
    *stream = {};
    stream->hidden.unknown.data1 = &bytes;
    stream->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    return stream;
}

} // namespace

Image load_png(const std::filesystem::path& file) {
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> png(SDL_RWFromFile(file.string().c_str(), "rb"),
                                                                 SDL_RWclose);
    if (!png) throw FlawedFile({file.string(), 0, SDL_GetError()});
    if (IMG_isPNG(png.get()) == 0) throw FlawedFile({file.string(), 0, "is not a PNG picture"});
    check_size(*png, file);
    const Owned<SDL_Surface> loaded(IMG_LoadPNG_RW(png.get()));
    if (!loaded) throw FlawedFile({file.string(), 0, IMG_GetError()});
    return image_of(*loaded);
}

void save_png(const Image& image, const std::filesystem::path& file) {
    // SDL_image does not notice when a write fails, so it only encodes.
    std::string bytes;
    if (IMG_SavePNG_RW(surface_over(image).get(), stream_into(bytes).get(), 0) != 0)
        throw InputError(file.string() + ": " + IMG_GetError());
    write_file(file, bytes);
}

} // namespace td
