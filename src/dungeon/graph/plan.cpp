#include "dungeon/graph/plan.hpp"

#include <queue>

namespace td::graph {
namespace {

/// Branches without loops wait this many turns, so that loops find the ground free.
constexpr int tree_delay = 4;
constexpr int most_drawings = 12;

class Planner {
public:
    Planner(const RoomGraph& graph, int doubt, Rng& rng)
        : graph_(graph), rng_(rng), doubt_(doubt), tree_(split_into_blocks(graph)),
          started_(tree_.blocks.size()), room_planned_(graph.nodes.size()),
          link_planned_(graph.edges.size()) {
        plan_.chunks.reserve(graph.nodes.size());
        plan_.chunk_of = IdVector<RoomId, ChunkId>(graph.nodes.size());
        plan_.chunk_of_link = IdVector<LinkId, ChunkId>(graph.edges.size());
        plan_.tethers = IdVector<RoomId, std::vector<Tether>>(graph.nodes.size());
        plan_.corners = IdVector<RoomId, std::vector<Corner>>(graph.nodes.size());
        plan_.load = tree_.load;
        add({.steps = {{.room = tree_.root}}});
        plan_all_that_hangs_off(tree_.root);
    }

    Plan take() { return std::move(plan_); }

private:
    struct Waiting {
        int turn;
        int weight;
        BlockId block;
        int depth;

        /// Whether it comes later.
        bool operator<(const Waiting& other) const {
            return std::tie(other.turn, weight, other.block) < std::tie(turn, other.weight, block);
        }
    };

    /// Breadth first, so that no branch grows round another that has yet to start.
    void plan_all_that_hangs_off(RoomId start) {
        std::priority_queue<Waiting> queue;
        const auto enqueue = [&](RoomId room, int depth) {
            for (const BlockId id : tree_.hanging[room]) {
                const Block& block = tree_.blocks[id];
                const int delay = block.leads_to_loop ? 1 : tree_delay;
                queue.push({depth + (block.has_loop() ? 0 : delay), block.weight, id, depth});
            }
        };
        enqueue(start, 0);
        while (!queue.empty()) {
            const Waiting next = queue.top();
            queue.pop();
            if (started_[next.block]) continue;
            started_[next.block] = true;
            const Block& block = tree_.blocks[next.block];
            if (block.has_loop()) {
                for (const RoomId room : plan_loops(block)) enqueue(room, next.depth + 1);
                continue;
            }
            const RoomId room = graph_.edges[block.links.front()].other(block.entry);
            add({.parent = plan_.chunk_of[block.entry], .steps = {{room, block.links.front()}}});
            enqueue(room, next.depth + 1);
        }
    }

    /// Of some drawings, the one that has most on its outside. Returns the other faces.
    std::vector<Face> choose_inner_faces(const Block& block) {
        // What is placed already lies outside, and so the entry must.
        const bool any_outside = plan_.chunks.size() == 1;
        std::vector<Face> best;
        int best_score = -1;
        int drawings = 1;
        for (int count = 0; count < drawings; ++count) {
            const std::vector<Face> faces = draw_faces(graph_, block, rng_);
            // Up to three faces can be drawn in one way only, and a great many leave little choice.
            if (faces.size() > 3 && std::ssize(faces) < most_drawings)
                drawings = 2 * static_cast<int>(faces.size());
            for (auto outer = faces.begin(); outer != faces.end(); ++outer) {
                if (!any_outside && std::ranges::count(*outer, block.entry) == 0) continue;
                const int score = rooms_outside(*outer, block) + rng_.below(doubt_ + 1);
                if (score <= best_score) continue;
                best_score = score;
                best.assign(faces.begin(), outer);
                best.insert(best.end(), outer + 1, faces.end());
            }
        }
        return best;
    }

    int rooms_outside(const Face& outer, const Block& block) const {
        int rooms = 0;
        for (const RoomId room : outer)
            rooms += 1 + tree_.load[room] - (room == block.entry ? block.weight : 0);
        return rooms;
    }

    /// Adds the faces one by one, always the one that needs the fewest new rooms. Returns those rooms.
    std::vector<RoomId> plan_loops(const Block& block) {
        std::vector<Face> faces = choose_inner_faces(block);
        if (rng_.chance(50)) {
            for (Face& face : faces) std::ranges::reverse(face);
        }
        std::vector<RoomId> added;
        ChunkId parent = plan_.chunk_of[block.entry];
        while (!faces.empty()) {
            std::size_t next = 0;
            std::optional<std::size_t> fewest;
            for (std::size_t index = 0; index < faces.size(); ++index) {
                const std::optional<std::size_t> rooms = turn_to_join(faces[index], added.empty());
                if (!rooms || (fewest && *fewest <= *rooms)) continue;
                fewest = rooms;
                next = index;
            }
            const Face face = std::move(faces[next]);
            faces.erase(faces.begin() + static_cast<std::ptrdiff_t>(next));
            const std::size_t old_rooms = face.size() - *fewest;
            added.insert(added.end(), face.begin() + static_cast<std::ptrdiff_t>(old_rooms), face.end());
            parent = plan_face(face, old_rooms, parent);
        }
        return added;
    }

    /// If the planned part touches a face along one stretch, turns the face to begin with that stretch, and
    /// gives the number of its other rooms.
    std::optional<std::size_t> turn_to_join(Face& face, bool is_first) const {
        std::size_t rooms = 0;
        std::size_t stretches = 0;
        std::size_t first = 0;
        for (std::size_t at = 0; at < face.size(); ++at) {
            if (!room_planned_[face[at]]) continue;
            ++rooms;
            if (link_planned_[link_before(face, at)]) continue;
            ++stretches;
            first = at;
        }
        // A block's first face meets the planned part at the entry alone; a later one must share a link.
        if (stretches != 1 || (rooms == 1 && !is_first)) return std::nullopt;
        std::ranges::rotate(face, face.begin() + static_cast<std::ptrdiff_t>(first));
        return face.size() - rooms;
    }

    LinkId link_before(const Face& face, std::size_t at) const {
        return *graph_.link_between(face[(at + face.size() - 1) % face.size()], face[at]);
    }

    /// The face begins with its `old_rooms` planned rooms.
    ChunkId plan_face(const Face& face, std::size_t old_rooms, ChunkId parent) {
        Chunk chunk{.parent = parent, .face = face};
        for (std::size_t at = 0; at < face.size(); ++at) {
            if (at > 0 && at + 1 < old_rooms) {
                // This loop will cover the room, so its branches must be in place for the loop to go round.
                plan_all_that_hangs_off(face[at]);
                continue;
            }
            plan_.corners[face[at]].push_back(
                {link_before(face, at), link_before(face, (at + 1) % face.size())});
        }

        std::vector<RoomId> path(face.begin() + static_cast<std::ptrdiff_t>(old_rooms) - 1, face.end());
        path.push_back(face.front());
        const std::size_t new_rooms = path.size() - 2;
        if (old_rooms > 1) {
            plan_.tethers[path.front()].push_back({path.back(), static_cast<int>(new_rooms)});
            plan_.tethers[path.back()].push_back({path.front(), static_cast<int>(new_rooms)});
        }
        if (new_rooms == 0) chunk.chord = graph_.link_between(path.front(), path.back());

        // The path grows from both ends in turn, so its two heads are never far apart.
        std::size_t low = 0;
        std::size_t high = path.size() - 1;
        for (std::size_t done = 0; done < new_rooms; ++done) {
            const bool from_low = done % 2 == 0;
            const RoomId head = from_low ? path[low++] : path[high--];
            const std::size_t at = from_low ? low : high;
            const RoomId other_head = path[from_low ? high : low];
            Step step{.room = path[at], .link = graph_.link_between(head, path[at])};
            (done + 1 == new_rooms ? step.closing : step.onward) =
                graph_.link_between(path[at], path[from_low ? at + 1 : at - 1]);
            if (old_rooms > 2) step.beside = face[old_rooms - 1 - (at * old_rooms / path.size())];
            plan_.tethers[step.room].push_back({other_head, static_cast<int>(new_rooms - done - 1)});
            chunk.steps.push_back(step);
        }
        return add(std::move(chunk));
    }

    ChunkId add(Chunk chunk) {
        const auto id = static_cast<ChunkId>(plan_.chunks.size());
        const auto note = [&](std::optional<LinkId> link) {
            if (!link) return;
            link_planned_[*link] = true;
            plan_.chunk_of_link[*link] = id;
        };
        note(chunk.chord);
        for (const Step& step : chunk.steps) {
            plan_.chunk_of[step.room] = id;
            room_planned_[step.room] = true;
            note(step.link);
            note(step.closing);
        }
        return plan_.chunks.add(std::move(chunk));
    }

    const RoomGraph& graph_;
    Rng& rng_;
    int doubt_;
    BlockTree tree_;
    IdVector<BlockId, bool> started_;
    IdVector<RoomId, bool> room_planned_;
    IdVector<LinkId, bool> link_planned_;
    Plan plan_;
};

} // namespace

Plan make_plan(const RoomGraph& graph, int doubt, Rng& rng) {
    return Planner(graph, doubt, rng).take();
}

} // namespace td::graph
