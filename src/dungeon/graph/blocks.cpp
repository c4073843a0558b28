#include "dungeon/graph/blocks.hpp"

namespace td::graph {
namespace {

/// Hopcroft and Tarjan's depth-first search for biconnected components.
class Splitter {
public:
    Splitter(const RoomGraph& graph, RoomId root) : graph_(graph), visited_at_(graph.nodes.size()) {
        tree_.root = root;
        tree_.hanging = IdVector<RoomId, std::vector<BlockId>>(graph.nodes.size());
        tree_.load = IdVector<RoomId, int>(graph.nodes.size());
        tree_.blocks.reserve(graph.nodes.size());
        visit(root, std::nullopt);
    }

    BlockTree take() { return std::move(tree_); }

private:
    /// Returns the earliest visit that this room, or one found through it, has a link to.
    int visit(RoomId room, std::optional<LinkId> came_by) {
        int earliest = visited_at_[room] = ++clock_;
        for (const LinkId link : graph_.nodes[room].links) {
            const RoomId beyond = graph_.edges[link].other(room);
            if (link == came_by || visited_at_[beyond] > visited_at_[room]) continue;
            const auto first = std::ssize(open_links_);
            open_links_.push_back(link);
            if (visited_at_[beyond] > 0) {
                earliest = std::min(earliest, visited_at_[beyond]);
                continue;
            }
            const int clock_before = clock_;
            const int loops_before = loop_blocks_;
            const int reaches = visit(beyond, link);
            earliest = std::min(earliest, reaches);
            if (reaches < visited_at_[room]) continue;

            Block block{.entry = room,
                        .links = {open_links_.begin() + first, open_links_.end()},
                        .weight = clock_ - clock_before};
            open_links_.resize(first);
            if (block.has_loop()) ++loop_blocks_;
            block.leads_to_loop = loop_blocks_ > loops_before;
            tree_.load[room] += block.weight;
            tree_.hanging[room].push_back(tree_.blocks.add(std::move(block)));
        }
        return earliest;
    }

    const RoomGraph& graph_;
    BlockTree tree_;
    IdVector<RoomId, int> visited_at_;
    std::vector<LinkId> open_links_;
    int clock_ = 0;
    int loop_blocks_ = 0;
};

} // namespace

BlockTree split_into_blocks(const RoomGraph& graph) {
    BlockTree tree = Splitter(graph, RoomId{}).take();
    RoomId middle = tree.root;
    for (const RoomId id : graph.nodes.ids()) {
        if (2 * tree.load[id] >= graph.size() && tree.load[id] < tree.load[middle]) middle = id;
    }
    if (middle == tree.root) return tree;
    return Splitter(graph, middle).take();
}

} // namespace td::graph
