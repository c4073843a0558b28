#include "dungeon/descent/path.hpp"

namespace td::descent {
namespace {

Side draw_heading(Side last, const DescentSettings& settings, Rng& rng) {
    if (last != Side::South) return rng.chance(settings.keep_chance) ? last : Side::South;
    if (rng.chance(settings.drop_chance)) return Side::South;
    return rng.chance(50) ? Side::West : Side::East;
}

} // namespace

Path draw_path(const DescentSettings& settings, Rng& rng) {
    Path path;
    Side heading = Side::South;
    for (Point cell{rng.below(shaft.w), 0}; shaft.contains(cell); cell += step_to(heading)) {
        path.push_back(cell);
        heading = draw_heading(heading, settings, rng);
        if (!shaft.contains(cell + step_to(heading))) heading = Side::South;
    }
    return path;
}

} // namespace td::descent
