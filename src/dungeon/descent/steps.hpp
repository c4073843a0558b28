#pragma once

#include "dungeon/descent/layout.hpp"
#include "dungeon/observer.hpp"

namespace td::descent {

/// A step for each cell of the path.
void show_path(BuildObserver* observer, const Path& path);

/// A step for each cell of the grid, with its class and its openings.
void show_classes(BuildObserver* observer, const Plan& plan);

/// The whole grid, with its doors and cracked walls.
BuildStep plan_step(std::string caption, const Plan& plan);

} // namespace td::descent
