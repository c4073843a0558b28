#pragma once

#include "dungeon/generate.hpp"
#include "support/content.hpp"

namespace td {

/// Throws, with the cause, if there is no such floor.
inline Floor floor_for(const FloorRequest& request) {
    Result<Floor> floor = generate_floor(game_catalog(), request);
    if (!floor) throw std::runtime_error(floor.error().cause);
    return std::move(*floor);
}

/// Calls `visit` with the game's floor of that number for the seeds from 0.
template <class Visit>
void for_seeds(int number, int count, Visit visit) {
    for (int seed = 0; seed < count; ++seed) visit(floor_for({.seed = Seed{} + seed, .number = number}));
}

/// The same for each of the game's floors.
template <class Visit>
void for_all_floors(int seeds, Visit visit) {
    for (const FloorSpec& spec : game_catalog().floors) for_seeds(spec.number, seeds, visit);
}

/// Calls `visit(marker, what)` for the markers of one kind.
template <class What, class Visit>
void for_markers(const Floor& floor, Visit visit) {
    for (const Marker& marker : floor.markers) {
        if (const auto* what = std::get_if<What>(&marker.what)) visit(marker, *what);
    }
}

} // namespace td
