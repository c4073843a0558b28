#pragma once

#include "content/catalog.hpp"
#include "core/vec.hpp"
#include "view/picture_cache.hpp"

namespace td {

enum class Finish : std::uint8_t { Plain, White, Rim, Halo, Unlit };

/// One frame of a clip, and how to draw it.
struct Sprite {
    ClipId clip{};
    Ticks age = 0;
    bool mirrored = false;
    /// Art that points right is turned to point this way, and kept right side up.
    std::optional<Angle> heading;
    Finish finish{};
    Colour tint = Canvas::untinted;
    /// Width and height in percent, about the anchor.
    Point stretch{100, 100};
    /// Twice the size, for a portrait.
    bool large = false;
};

/// Every clip's frames. Each mirrored, turned or white form is made when first drawn, and kept while in use.
class Sprites {
public:
    /// Throws an InputError if a sheet is missing or broken, or a clip lies outside its sheet.
    Sprites(const Catalog& catalog, Canvas& canvas, PictureCache& cache);

    void draw(const Sprite& sprite, Point at);
    /// Fills an area with a clip that is three pieces each way.
    void draw_box(ClipId clip, Rect area, Colour tint);
    /// What an unturned, unstretched sprite covers.
    Rect extent(ClipId clip, Point at) const;

private:
    using Picture = PictureCache::Picture;

    const Picture& picture_of(const Sprite& sprite);
    Picture make_picture(const Sprite& sprite, int frame, int turn, bool mirror);

    const Catalog& catalog_;
    Canvas& canvas_;
    PictureCache& cache_;
    /// Each clip's frames, side by side.
    IdVector<ClipId, Image> strips_;
};

constexpr bool points_left(Angle direction) {
    return apart(direction, {}) > Angle::degrees(90);
}

} // namespace td
