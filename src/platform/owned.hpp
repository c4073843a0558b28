#pragma once

#include <memory>

// NOLINTBEGIN(readability-identifier-naming): these names are SDL's.
struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
// NOLINTEND(readability-identifier-naming)

namespace td {

struct SdlRelease {
    void operator()(char* text) const;
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

/// The one way that an SDL object is owned.
template <class T>
using Owned = std::unique_ptr<T, SdlRelease>;

} // namespace td
