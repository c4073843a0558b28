#pragma once

#include "dungeon/graph/site.hpp"
#include "dungeon/graph/work.hpp"

namespace td::graph {

/// A place for a room, with the corridor of each link of its Step, which runs from the placed room to it.
struct Option {
    Spot spot;
    /// For `link`, then for `closing`.
    std::vector<Corridor> corridors;
};

/// Draws a template, tries it at a few dozen positions, and gives the best that can be joined up.
std::optional<Option> scout(const Site& site, const Step& step, const Effort& effort, Rng& rng, Work& work);

/// A corridor for a link whose two rooms stand.
std::optional<Corridor> scout(const Site& site, LinkId chord, const Effort& effort, Work& work);

} // namespace td::graph
