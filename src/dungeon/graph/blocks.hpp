#pragma once

#include "dungeon/graph/room_graph.hpp"

namespace td::graph {

enum class BlockId : std::uint16_t {};

/// A single link that is on no loop, or loops that share links. Blocks touch at single rooms, and form a
/// tree.
struct Block {
    /// The room through which it is reached from the root.
    RoomId entry{};
    std::vector<LinkId> links;
    /// Its rooms but the entry, and all that hang off them.
    int weight = 0;
    /// Whether it, or a block beyond it, has a loop.
    bool leads_to_loop = false;

    bool has_loop() const { return links.size() > 1; }
};

struct BlockTree {
    RoomId root{};
    IdVector<BlockId, Block> blocks;
    /// The blocks whose entry a room is.
    IdVector<RoomId, std::vector<BlockId>> hanging;
    /// The weight of those blocks together.
    IdVector<RoomId, int> load;
};

/// Splits a connected graph. The root is in the middle, so that no branch has to carry most of the floor.
BlockTree split_into_blocks(const RoomGraph& graph);

} // namespace td::graph
