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

/// A white ellipse that fills the size.
Image ellipse(Point size);
/// Rings that grow stronger toward the middle, for Blend::Light.
Image light_bands(int radius);

} // namespace td
