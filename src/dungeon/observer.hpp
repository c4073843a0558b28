#pragma once

#include "content/kinds.hpp"
#include "core/grid.hpp"

#include <string>
#include <vector>

namespace td {

/// A floor in the making, in terms that every generator shares. All positions are in tiles, and may be
/// negative. Whatever a step has no use for is empty.
struct Sketch {
    enum class State : std::uint8_t { Placed, JustPlaced, Rejected, Stuck };

    /// A room of a graph. `at` is a place to draw it, which need not be where the room will stand.
    struct Node {
        std::string label;
        RoomKind kind{};
        Point at;
        State state{};
    };
    /// Between two positions in `nodes`.
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        Gate gate{};
    };
    struct Box {
        Rect area;
        RoomKind kind{};
        State state{};
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<Box> boxes;
    std::vector<Rect> corridors;
    /// Tiles that the step is about, such as those that a search visited.
    std::vector<Point> highlights;
    /// With its corner at (0, 0).
    Grid<Terrain> tiles;
};

/// Each step stands alone, so a recording can be shown in any order.
struct BuildStep {
    std::string caption;
    Sketch sketch;
};

/// Is told of each step of a build. It gets copies, so it cannot change the result.
class BuildObserver {
public:
    virtual ~BuildObserver() = default;
    virtual void see(BuildStep step) = 0;
};

/// Calls `describe` for a BuildStep only if someone is watching. It must draw no random numbers.
template <class Describe>
void show(BuildObserver* observer, Describe describe) {
    if (observer) observer->see(describe());
}

/// Keeps every step.
struct BuildRecording final : BuildObserver {
    std::vector<BuildStep> steps;

    void see(BuildStep step) override { steps.push_back(std::move(step)); }
};

} // namespace td
