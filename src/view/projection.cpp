#include "view/projection.hpp"

namespace td {

Projection Projection::fitting(Rect tiles, Rect area, Fixed most) {
    const Fixed scale = std::min(
        {Fixed::ratio(area.w, std::max(tiles.w, 1)), Fixed::ratio(area.h, std::max(tiles.h, 1)), most});
    return {Vec::of(tiles.centre()), area.centre(), scale};
}

Rect Projection::of(Rect tiles) const {
    Rect box = Rect::between(of(Vec::of(tiles.corner())), of(Vec::of(tiles.corner() + tiles.size())));
    box.w = std::max(box.w, 1);
    box.h = std::max(box.h, 1);
    return box;
}

} // namespace td
