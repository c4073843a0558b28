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
/// The pixels just outside it.
Anchored halo(const Anchored& source);

/// Twice the size, with diagonals drawn in single pixels and not in blocks.
Image doubled(const Image& source);

/// Only its shape: ink within a pale line.
Image unlit(const Image& source);
/// Twice the size, and still with an outline of one pixel.
Anchored enlarged(const Anchored& source);
/// The source is three pieces each way. The corners stay as they are, and the rest repeat to fill the size.
Image nine_sliced(const Image& source, Point size);

/// A white ellipse that fills the size.
Image ellipse(Point size);
/// Rings that grow stronger toward the middle, for Blend::Light.
Image light_bands(int radius);

} // namespace td
