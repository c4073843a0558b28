#include "dungeon/tunnel/site.hpp"

namespace td::tunnel {
namespace {

Rect draw_site(Rect host, Side side, Point size, int gap, Rng& rng) {
    // The two boxes face each other along this many cells or more, which keeps the tunnel short.
    constexpr int facing = 2;
    const auto slide = [&](int start, int length, int own) {
        return start + rng.between(std::min(facing - own, 0), std::max(length - facing, 0));
    };
    if (is_north_or_south(side)) {
        const int y = side == Side::North ? host.y - gap - size.y : host.bottom() + gap;
        return Rect::at({slide(host.x, host.w, size.x), y}, size);
    }
    const int x = side == Side::West ? host.x - gap - size.x : host.right() + gap;
    return Rect::at({x, slide(host.y, host.h, size.y)}, size);
}

int merit_of(Rect site, Leaning leaning) {
    const Point apart = site.centre() - leaning.cell;
    const int squared = (apart.x * apart.x) + (apart.y * apart.y);
    return leaning.way == Leaning::Way::AwayFrom ? squared : -squared;
}

} // namespace

std::optional<Rect> find_site(const Mine& mine, const SiteRequest& request, Rng& rng) {
    const auto& [host, size, gap, further, leaning] = request;
    constexpr int tries_a_side = 3;
    std::optional<Rect> best;
    for (const Side side : all_sides) {
        for (int tries = 0; tries < tries_a_side; ++tries) {
            const Rect site = draw_site(mine.chambers()[host].box, side, size, gap + further, rng);
            const bool better = !best || merit_of(site, leaning) > merit_of(*best, leaning);
            if (better && mine.has_space(site, gap)) best = site;
        }
    }
    return best;
}

} // namespace td::tunnel
