#pragma once

#include "core/result.hpp"
#include "dungeon/floor.hpp"

#include <string>
#include <vector>

namespace td {

struct FloorSpec;
struct Flow;
class BuildObserver;

/// Nothing that it points to is owned.
struct FloorRequest {
    Seed seed{};
    /// From 1.
    int number = 1;
    /// A designer's flow, in place of the floor's own flows or generator.
    const Flow* flow = nullptr;
    /// Lay that flow out as written: no injection, extra links or pacing rules.
    bool bare = false;
    /// What injection rules may ask about, such as unlocks and items held.
    std::vector<std::string> conditions;
    /// Settings in place of the catalog's for that floor.
    const FloorSpec* spec = nullptr;
    BuildObserver* observer = nullptr;
};

struct Generated {
    Floor floor;
    /// How many builds were thrown away first.
    int rebuilds = 0;
};

/// A furnished floor that has passed the proof. The same request gives the same floor on any machine.
Result<Floor> generate_floor(const Catalog& catalog, const FloorRequest& request);

/// The same floor, with what it took.
Result<Generated> generate_counted(const Catalog& catalog, const FloorRequest& request);

} // namespace td
