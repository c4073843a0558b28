#include "view/retouch.hpp"

#include <cmath>

namespace td {
namespace {

constexpr Colour full = Colour::hex(0xffffff);
constexpr Vec half_pixel{Fixed::ratio(1, 2), Fixed::ratio(1, 2)};

/// How far a pixel's middle is from the image's: 1 on the ellipse that fills it.
double reach_of(Point pixel, Point size) {
    return std::hypot((((2.0 * pixel.x) + 1) / size.x) - 1, (((2.0 * pixel.y) + 1) / size.y) - 1);
}

template <class Keep>
Image white_where(Point size, Keep keep) {
    Image result(size);
    for (const Point p : result.bounds()) {
        if (keep(p)) result[p] = full;
    }
    return result;
}

} // namespace

Anchored mirrored(const Anchored& source) {
    return {source.image.mirrored(), {source.image.width() - source.anchor.x, source.anchor.y}};
}

Anchored rotated(const Anchored& source, Angle turn) {
    const Point far = source.image.size() - source.anchor;
    const int radius =
        Vec{std::max(source.anchor.x, far.x), std::max(source.anchor.y, far.y)}.length().floor() + 1;
    const Vec along = Vec::polar(turn, 1);
    const Vec across{-along.y, along.x};

    Anchored result{Image(Point{radius, radius} * 2), {radius, radius}};
    for (const Point p : result.image.bounds()) {
        const Vec offset = Vec::of(p - result.anchor) + half_pixel;
        result.image[p] =
            source.image.at_or(source.anchor + Vec{dot(offset, along), dot(offset, across)}.floor(), {});
    }
    return result;
}

Image silhouette(const Image& source) {
    return white_where(source.size(), [&](Point p) { return source[p].a > 0; });
}

Image rim(const Image& source) {
    return white_where(source.size(), [&](Point p) {
        const auto is_clear = [&](Side side) { return source.at_or(p + step_to(side), {}).a == 0; };
        return source[p].a > 0 && std::ranges::any_of(all_sides, is_clear);
    });
}

Image ellipse(Point size) {
    return white_where(size, [&](Point p) { return reach_of(p, size) <= 1; });
}

Image light_bands(int radius) {
    constexpr std::array<std::uint8_t, 5> strengths{255, 185, 120, 68, 28};
    // Flattened a little, as a circle on the floor is in this view.
    Image result({radius * 2, radius * 7 / 4});
    for (const Point p : result.bounds()) {
        const auto band = static_cast<std::size_t>(reach_of(p, result.size()) * strengths.size());
        if (band < strengths.size()) result[p] = {strengths[band], strengths[band], strengths[band], 0};
    }
    return result;
}

} // namespace td
