#include "view/retouch.hpp"

#include "core/screen.hpp"
#include "view/palette.hpp"

#include <cmath>
#include <utility>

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

/// How much of the tile before, the tile itself and the tile after a pixel feels, in hundredths.
int share_of(int tile, int pixel) {
    const int along = std::clamp(((2 * pixel) + 1 + tile_size) * 50 / tile_size, 0, 200);
    const auto eased = [](int x) { return x * x * (300 - (2 * x)) / 10'000; };
    const int before = 100 - eased(std::min(along, 100));
    const int after = eased(std::max(along - 100, 0));
    return std::array{before, 100 - before - after, after}[tile + 1];
}

/// Blurs the patch's tiles and cuts the blur at a wavering level. Each tile comes to the same edge as its
/// neighbours.
bool is_in_patch(const Shore& shore, Point pixel) {
    int cover = 0;
    unsigned bits = shore.gaps;
    for (const Point tile : Shore::neighbourhood) {
        if (std::exchange(bits, bits / 2) % 2 == 0)
            cover += share_of(tile.x, pixel.x) * share_of(tile.y, pixel.y);
    }
    const Point at = shore.phase * tile_size + pixel;
    const auto wave = [&](int across, int down, int height) {
        const int steps = ((across * at.x) + (down * at.y)) * Angle::full / (Shore::period * tile_size);
        return Vec::polar({steps}, height).y.round();
    };
    return cover > 7200 + wave(2, 1, 900) + wave(-3, 4, 500) + wave(1, -2, 400);
}

Colour scaled(Colour colour, int percent) {
    const auto part = [&](int level) { return static_cast<std::uint8_t>(level * percent / 100); };
    return {part(colour.r), part(colour.g), part(colour.b), colour.a};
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

    // Sampling a smoothed enlargement keeps lines whole.
    const Image fine = doubled(doubled(source.image));
    Anchored result{Image(Point{radius, radius} * 2), {radius, radius}};
    for (const Point p : result.image.bounds()) {
        const Vec offset = Vec::of(p - result.anchor) + half_pixel;
        result.image[p] =
            fine.at_or(source.anchor * 4 + (Vec{dot(offset, along), dot(offset, across)} * 4).floor(), {});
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

Image relief(const Image& source) {
    Image result = source;
    for (Colour& colour : result.cells()) {
        constexpr std::array<std::uint8_t, 4> greys{85, 160, 210, 255};
        const int light = colour.r + (2 * colour.g) + colour.b;
        const std::uint8_t grey = greys[colour == palette::ink ? 0 : std::min(1 + (light / 320), 3)];
        colour = {grey, grey, grey, colour.a};
    }
    return result;
}

Anchored enlarged(const Anchored& source) {
    const Image body = doubled(unlined(source.image));
    Anchored result{body, source.anchor * 2};
    for (const Point p : body.bounds()) {
        const auto is_solid = [&](Side side) { return body.at_or(p + step_to(side), {}).a > 0; };
        if (body[p].a == 0 && std::ranges::any_of(all_sides, is_solid)) result.image[p] = palette::ink;
    }
    return result;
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

Image shore_of(const Image& ground, const Shore& shore) {
    Image result(ground.size());
    for (const Point p : result.bounds()) {
        const auto is_in = [&](Side side) { return is_in_patch(shore, p + step_to(side)); };
        if (is_in_patch(shore, p)) {
            // The near edge shows its thickness, and the far one a gleam.
            const auto is_out = [&](int x, int y) { return !is_in_patch(shore, p + Point{x, y}); };
            if (is_out(0, 1)) {
                result[p] = scaled(shore.rim, 45);
            } else if (is_out(0, 2) || !std::ranges::all_of(all_sides, is_in)) {
                result[p] = scaled(shore.rim, is_out(0, 2) ? 70 : 100);
            } else if (is_out(0, -3) && !is_out(0, -2) && p.x % 8 < 5) {
                result[p] = shore.rim;
            }
        } else {
            result[p] = scaled(ground[p], is_in(Side::North) ? 50 : 100);
        }
    }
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
