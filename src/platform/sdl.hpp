#pragma once

// For the source files of this folder only: no other part sees SDL.

#include "core/image.hpp"
#include "platform/owned.hpp"

#include <SDL.h>

#include <stdexcept>

namespace td {

/// Takes over what an SDL call made, or throws SDL's reason for making nothing.
template <class T>
Owned<T> own(T* made) {
    if (!made) throw std::runtime_error(SDL_GetError());
    return Owned<T>(made);
}

/// A surface over the image's own pixels, valid while the image is.
Owned<SDL_Surface> surface_over(const Image& image);

Image image_of(const SDL_Surface& surface);

/// Keeps one of SDL's subsystems running. It may have failed to start: ask SDL_WasInit.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag) { SDL_InitSubSystem(flag); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() { SDL_QuitSubSystem(flag_); }

private:
    Uint32 flag_;
};

constexpr SDL_Rect to_sdl(Rect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

} // namespace td
