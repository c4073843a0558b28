#pragma once

#include "dungeon/graph/faces.hpp"

namespace td::graph {

enum class ChunkId : std::uint16_t {};

/// Placing one room.
struct Step {
    RoomId room{};
    /// To a room placed before it. Only the very first room has none.
    std::optional<LinkId> link;
    /// A second such link, which closes a loop.
    std::optional<LinkId> closing;
    /// A room of the loop's inner side to stay near, so that the loop goes round the right way.
    std::optional<RoomId> beside;
    /// The link by which its path will go on.
    std::optional<LinkId> onward;
};

/// What is placed or taken back as a whole: one room of a tree, or the path that closes one loop.
struct Chunk {
    /// It stands only while this earlier chunk does.
    std::optional<ChunkId> parent;
    std::vector<Step> steps;
    /// In place of steps: a loop that is closed by one link between placed rooms.
    std::optional<LinkId> chord;
    /// The loop that it closes, if any, clockwise.
    Face face;
};

/// A room must stay within reach of another, since a path with so many rooms between will join them.
struct Tether {
    RoomId to{};
    int rooms_between = 0;
};

/// Where a loop passes through a room, going clockwise.
struct Corner {
    LinkId in{};
    LinkId out{};
};

/// An order of work in which every loop is added on the outside of what is placed already, and whatever
/// lies inside a loop comes before the path that closes it.
struct Plan {
    IdVector<ChunkId, Chunk> chunks;
    IdVector<RoomId, ChunkId> chunk_of;
    IdVector<LinkId, ChunkId> chunk_of_link;
    IdVector<RoomId, std::vector<Tether>> tethers;
    /// Of the loops that nothing of this room may lie inside.
    IdVector<RoomId, std::vector<Corner>> corners;
    /// How many rooms hang off each room.
    IdVector<RoomId, int> load;
};

/// The graph is connected and planar. `doubt` is the most rooms by which a drawing may be worse than the best
/// and still be chosen: a plan that failed is not always followed by its like.
Plan make_plan(const RoomGraph& graph, int doubt, Rng& rng);

} // namespace td::graph
