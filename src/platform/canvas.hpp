#pragma once

#include "core/image.hpp"
#include "platform/owned.hpp"

#include <optional>

namespace td {

/// An image that one Canvas can draw. It must not outlive that canvas.
class Texture {
public:
    Point size() const { return size_; }

private:
    friend class Canvas;
    Owned<SDL_Texture> texture_;
    Point size_;
};

/// How a texture's pixels meet the canvas's.
enum class Blend : std::uint8_t {
    Over,
    /// Multiplies what is there by one plus the texture's colour. The texture's alpha is zero.
    Light,
};

/// Pixels in memory, drawn by SDL's software renderer: the same picture in a window, a test or a file.
class Canvas {
public:
    static constexpr Colour untinted = Colour::hex(0xffffff);

    explicit Canvas(Point size);

    Rect bounds() const;
    Texture upload(const Image& image, Blend blend = Blend::Over);

    /// Blends by the colour's alpha.
    void fill(Rect area, Colour colour);
    void line(Point from, Point to, Colour colour);
    /// Stretches if the sizes differ.
    void draw(const Texture& texture, Rect from, Rect to, Colour tint = untinted);
    void draw(const Texture& texture, Point corner, Colour tint = untinted);
    /// Limits drawing to an area, until called with none.
    void clip(std::optional<Rect> area);
    /// Where drawing shows at present.
    Rect clip_area() const;

    Image pixels() const;

private:
    friend class Window;
    const SDL_Surface& finished() const;

    Owned<SDL_Surface> surface_;
    Owned<SDL_Renderer> renderer_;
};

} // namespace td
