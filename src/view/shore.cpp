#include "view/shore.hpp"

#include "view/palette.hpp"

#include <utility>

namespace td {
namespace {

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
    return cover > 6900 + wave(2, 1, 900) + wave(-1, 2, 700);
}

/// The colour of a pixel of the patch, which is clear unless it is within the edge's width of the outside.
Colour edge_at(const Grid<char>& inside, const Patch& patch, Point at) {
    Fixed nearest = 2 * Patch::widest_edge;
    // Summed over all that is near, so that a ragged pixel does not turn the edge round.
    Point outward;
    for (const Point way : Rect{0, 0, 1, 1}.grown(Patch::widest_edge)) {
        if (inside[at + way] != 0) continue;
        const Fixed distance = Vec::of(way).length();
        nearest = std::min(nearest, distance);
        outward += way * (Fixed(1000) / distance / distance / distance).floor();
    }
    const std::vector<Colour>& bands = outward.x + outward.y < 0 ? patch.far_edge : patch.near_edge;
    const auto band = static_cast<std::size_t>((nearest - Fixed::ratio(1, 2)).floor());
    return band < bands.size() ? bands[band] : Colour{};
}

} // namespace

Image shore_of(const Image& ground, const Theme& theme, const Shore& shore) {
    constexpr Point margin{Patch::widest_edge, Patch::widest_edge};
    const Patch& patch = theme.patches[shore.patch];
    Grid<char> inside(ground.size() + margin * 2);
    for (const Point p : inside.bounds()) inside[p] = is_in_patch(shore, p - margin) ? 1 : 0;

    Image result(ground.size());
    for (const Point p : result.bounds()) {
        if (inside[p + margin] == 0) {
            const bool shaded = inside[p + margin + step_to(Side::North)] != 0;
            result[p] = palette::mixed(ground[p], palette::ink, shaded ? 70 : 0);
        } else {
            result[p] = edge_at(inside, patch, p + margin);
        }
    }
    return result;
}

} // namespace td
