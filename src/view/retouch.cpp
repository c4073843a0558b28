#include "view/retouch.hpp"

#include "view/palette.hpp"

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

/// Without its ink outline.
Image unlined(const Image& source) {
    const Image edge = rim(source);
    Image result = source;
    for (const Point p : result.bounds()) {
        if (edge[p].a > 0 && source[p] == palette::ink) result[p] = {};
    }
    return result;
}

Image lined(const Image& source) {
    Image result = source;
    for (const Point p : source.bounds()) {
        const auto is_solid = [&](Side side) { return source.at_or(p + step_to(side), {}).a > 0; };
        if (source[p].a == 0 && std::ranges::any_of(all_sides, is_solid)) result[p] = palette::ink;
    }
    return result;
}

/// The one colour of all its outermost pixels, if they have one.
std::optional<Colour> border_of(const Image& source) {
    const Image edge = rim(source);
    std::optional<Colour> border;
    for (const Point p : source.bounds()) {
        if (edge[p].a == 0) continue;
        if (border && source[p] != *border) return std::nullopt;
        border = source[p];
    }
    return border;
}

/// Without the pixels that stick out alone, and with a whole border of one colour.
Image bordered(const Image& source, Colour border) {
    Image result = source;
    for (const Point p : source.bounds()) {
        const auto is_solid = [&](Side side) { return source.at_or(p + step_to(side), {}).a > 0; };
        if (std::ranges::count_if(all_sides, is_solid) < 2) result[p] = {};
    }
    const Image edge = rim(result);
    for (const Point p : result.bounds()) {
        if (edge[p].a > 0) result[p] = border;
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

    // Sampling a smoothed enlargement keeps lines whole, but an outline is better drawn afresh.
    const Image body = unlined(source.image);
    const bool outlined = body != source.image && lined(body) == source.image;
    const Image fine = doubled(doubled(outlined ? body : source.image));
    Anchored result{Image(Point{radius, radius} * 2), {radius, radius}};
    for (const Point p : result.image.bounds()) {
        const Vec offset = Vec::of(p - result.anchor) + half_pixel;
        result.image[p] =
            fine.at_or(source.anchor * 4 + (Vec{dot(offset, along), dot(offset, across)} * 4).floor(), {});
    }
    if (!outlined) return result;
    if (const std::optional<Colour> border = border_of(body)) result.image = bordered(result.image, *border);
    result.image = lined(result.image);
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

Anchored halo(const Anchored& source) {
    constexpr Point margin{1, 1};
    Image padded(source.image.size() + margin * 2);
    padded.paste(source.image, margin);
    return {rim(lined(padded)), source.anchor + margin};
}

Image doubled(const Image& source) {
    Image result(source.size() * 2);
    for (const Point p : result.bounds()) {
        const Point from = p / 2;
        const auto near = [&](int x, int y) {
            return source.at_or(from + Point{p.x % 2 == 0 ? -x : x, p.y % 2 == 0 ? -y : y}, {});
        };
        const bool on_diagonal =
            near(1, 0) == near(0, 1) && near(1, 0) != near(-1, 0) && near(0, 1) != near(0, -1);
        result[p] = on_diagonal ? near(1, 0) : source[from];
    }
    return result;
}

Image unlit(const Image& source) {
    const Image edge = rim(source);
    Image result = source;
    for (const Point p : result.bounds()) {
        if (source[p].a > 0) result[p] = edge[p].a > 0 ? palette::ash : palette::ink;
    }
    return result;
}

Anchored enlarged(const Anchored& source) {
    return {lined(doubled(unlined(source.image))), source.anchor * 2};
}

Image nine_sliced(const Image& source, Point size) {
    const auto from = [](int at, int length, int whole) {
        const int piece = whole / 3;
        if (at < std::min(piece, length / 2)) return at;
        return at >= length - piece ? whole - (length - at) : piece + (at % std::max(piece, 1));
    };
    Image result(size);
    for (const Point p : result.bounds())
        result[p] = source[{from(p.x, size.x, source.width()), from(p.y, size.y, source.height())}];
    return result;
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
