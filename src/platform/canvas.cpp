#include "platform/canvas.hpp"

#include "platform/sdl.hpp"

namespace td {
namespace {

void use_colour(SDL_Renderer* renderer, Colour colour) {
    SDL_SetRenderDrawBlendMode(renderer,
                               colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
}

} // namespace

Canvas::Canvas(Point size)
    : surface_(own(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888))),
      renderer_(own(SDL_CreateSoftwareRenderer(surface_.get()))) {}

Rect Canvas::bounds() const {
    return {0, 0, surface_->w, surface_->h};
}

Texture Canvas::upload(const Image& image, Blend blend) {
    Texture result;
    result.size_ = image.size();
    result.texture_ = own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, image.width(), image.height()));
    const auto native = own(SDL_ConvertSurfaceFormat(surface_over(image).get(), SDL_PIXELFORMAT_ARGB8888, 0));
    SDL_UpdateTexture(result.texture_.get(), nullptr, native->pixels, native->pitch);
    SDL_SetTextureBlendMode(result.texture_.get(),
                            blend == Blend::Light ? SDL_BLENDMODE_MUL : SDL_BLENDMODE_BLEND);
    return result;
}

void Canvas::fill(Rect area, Colour colour) {
    if (area.empty() || colour.a == 0) return;
    const SDL_Rect rect = to_sdl(area);
    use_colour(renderer_.get(), colour);
    SDL_RenderFillRect(renderer_.get(), &rect);
}

void Canvas::line(Point from, Point to, Colour colour) {
    use_colour(renderer_.get(), colour);
    SDL_RenderDrawLine(renderer_.get(), from.x, from.y, to.x, to.y);
}

void Canvas::draw(const Texture& texture, Rect from, Rect to, Colour tint) {
    if (to.empty() || !to.overlaps(bounds())) return;
    const SDL_Rect source = to_sdl(from);
    const SDL_Rect target = to_sdl(to);
    SDL_SetTextureColorMod(texture.texture_.get(), tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture.texture_.get(), tint.a);
    SDL_RenderCopy(renderer_.get(), texture.texture_.get(), &source, &target);
}

void Canvas::draw(const Texture& texture, Point corner, Colour tint) {
    draw(texture, Rect::at({}, texture.size()), Rect::at(corner, texture.size()), tint);
}

void Canvas::clip(std::optional<Rect> area) {
    const SDL_Rect rect = to_sdl(area.value_or(bounds()));
    SDL_RenderSetClipRect(renderer_.get(), &rect);
}

Rect Canvas::clip_area() const {
    SDL_Rect rect;
    SDL_RenderGetClipRect(renderer_.get(), &rect);
    return SDL_RenderIsClipEnabled(renderer_.get()) ? Rect{rect.x, rect.y, rect.w, rect.h} : bounds();
}

Image Canvas::pixels() const {
    return image_of(finished());
}

const SDL_Surface& Canvas::finished() const {
    SDL_RenderFlush(renderer_.get());
    return *surface_;
}

} // namespace td
