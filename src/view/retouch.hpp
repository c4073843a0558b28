#pragma once

// Pictures made from other pictures, once, so that drawing is only ever copying.

#include "core/image.hpp"
#include "core/vec.hpp"

namespace td {

/// An image, and the point of it that is put at a thing's position.
struct Anchored {
    Image image;
    Point anchor;
};

Anchored mirrored(const Anchored& source);
/// Clockwise, round the anchor.
Anchored rotated(const Anchored& source, Angle turn);
/// White wherever the image is not clear.
Image silhouette(const Image& source);
/// The outermost pixels of the silhouette.
Image rim(const Image& source);

/// Twice the size, with diagonals drawn in single pixels and not in blocks.
Image doubled(const Image& source);

/// In three greys, as if carved.
Image relief(const Image& source);
/// Twice the size, and still with an outline of one pixel.
Anchored enlarged(const Anchored& source);
/// The source is three pieces each way. The corners stay as they are, and the rest repeat to fill the size.
Image nine_sliced(const Image& source, Point size);

/// Where a tile lies in a patch.
struct Shore {
    /// The edge's wobble repeats after this many tiles.
    static constexpr int period = 3;
    static constexpr Rect neighbourhood{-1, -1, 3, 3};

    /// A bit for each tile of the neighbourhood, row by row, that is not part of the patch.
    std::uint16_t gaps = 0;
    /// The tile's place within the period.
    Point phase;
    Colour rim;
};
/// What of a ground tile shows round a patch's rounded edge, and the rim. It is clear within the patch.
Image shore_of(const Image& ground, const Shore& shore);

/// A white ellipse that fills the size.
Image ellipse(Point size);
/// Rings that grow stronger toward the middle, for Blend::Light.
Image light_bands(int radius);

} // namespace td
