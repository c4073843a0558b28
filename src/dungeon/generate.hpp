#pragma once

#include "core/result.hpp"
#include "dungeon/floor.hpp"

#include <string>
#include <vector>

namespace td {

struct Flow;

struct FloorRequest {
    Seed seed{};
    /// From 1.
    int number = 1;
    /// A designer's flow, in place of the floor's own. Not owned.
    const Flow* flow = nullptr;
    /// Lay that flow out as written: no injection, extra links or pacing rules.
    bool bare = false;
    /// What injection rules may ask about, such as unlocks and items held.
    std::vector<std::string> conditions;
};

/// A furnished floor that has passed the proof. The same request gives the same floor on any machine.
Result<Floor> generate_floor(const Catalog& catalog, const FloorRequest& request);

} // namespace td
