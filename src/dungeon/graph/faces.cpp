#include "dungeon/graph/faces.hpp"

namespace td::graph {
namespace {

/// A connected part that is not yet drawn, and must go whole into one face.
struct Fragment {
    /// The drawn rooms that it touches.
    std::vector<RoomId> contacts;
    /// A shortest way through it from the first contact to the second.
    std::vector<RoomId> path;
    std::vector<std::size_t> possible_faces;
};

/// The method of Demoucron, Malgrange and Pertuiset: draw one path at a time, each of which splits a face,
/// and always first from a fragment that has only one face left to go in.
class Drawing {
public:
    Drawing(const RoomGraph& graph, const Block& block, Rng& rng)
        : graph_(graph), links_(block.links), drawn_(graph.nodes.size()), undrawn_(graph.edges.size()),
          came_from_(graph.nodes.size()) {
        rng.shuffle(links_);
        for (const LinkId link : links_) undrawn_[link] = true;
        // One link alone has one face, which the first path splits in two.
        const Edge& first = graph.edges[links_.front()];
        faces_.push_back({first.from, first.to});
        mark_drawn(faces_.front());
        while (const std::optional<Fragment> fragment = tightest_fragment()) {
            split(rng.pick(fragment->possible_faces), fragment->path);
        }
    }

    std::vector<Face> take() { return std::move(faces_); }

private:
    using LinkSet = IdVector<LinkId, bool>;

    std::optional<Fragment> tightest_fragment() {
        std::optional<Fragment> tightest;
        LinkSet unseen = undrawn_;
        for (const LinkId link : links_) {
            const Edge& edge = graph_.edges[link];
            if (!unseen[link] || (!drawn_[edge.from] && !drawn_[edge.to])) continue;
            Fragment fragment = explore(drawn_[edge.from] ? edge.from : edge.to, link, unseen);
            for (std::size_t face = 0; face < faces_.size(); ++face) {
                const auto on_face = [&](RoomId room) { return std::ranges::count(faces_[face], room) > 0; };
                if (std::ranges::all_of(fragment.contacts, on_face)) fragment.possible_faces.push_back(face);
            }
            if (fragment.possible_faces.size() == 1) return fragment;
            if (!tightest) tightest = std::move(fragment);
        }
        return tightest;
    }

    Fragment explore(RoomId start, LinkId first_link, LinkSet& unseen) {
        Fragment fragment{.contacts = {start}};
        IdVector<RoomId, bool> met(graph_.nodes.size());
        met[start] = true;
        std::vector<RoomId> inner;
        const auto cross = [&](RoomId room, LinkId link) {
            if (!unseen[link]) return;
            unseen[link] = false;
            const RoomId beyond = graph_.edges[link].other(room);
            if (met[beyond]) return;
            met[beyond] = true;
            came_from_[beyond] = room;
            (drawn_[beyond] ? fragment.contacts : inner).push_back(beyond);
        };
        cross(start, first_link);
        for (std::size_t next = 0; next < inner.size();) {
            const RoomId room = inner[next++];
            for (const LinkId link : graph_.nodes[room].links) cross(room, link);
        }
        for (RoomId room = fragment.contacts[1]; room != start; room = came_from_[room]) {
            fragment.path.push_back(room);
        }
        fragment.path.push_back(start);
        return fragment;
    }

    void split(std::size_t index, const std::vector<RoomId>& path) {
        Face face = std::move(faces_[index]);
        std::ranges::rotate(face, std::ranges::find(face, path.front()));
        const auto far_end = std::ranges::find(face, path.back());

        Face one(face.begin(), far_end);
        one.insert(one.end(), path.rbegin(), path.rend() - 1);
        Face other(far_end, face.end());
        other.insert(other.end(), path.begin(), path.end() - 1);
        faces_[index] = std::move(one);
        faces_.push_back(std::move(other));
        mark_drawn(path);
    }

    void mark_drawn(const std::vector<RoomId>& path) {
        for (const RoomId room : path) drawn_[room] = true;
        for (std::size_t at = 1; at < path.size(); ++at) {
            undrawn_[*graph_.link_between(path[at - 1], path[at])] = false;
        }
    }

    const RoomGraph& graph_;
    std::vector<LinkId> links_;
    IdVector<RoomId, bool> drawn_;
    LinkSet undrawn_;
    IdVector<RoomId, RoomId> came_from_;
    std::vector<Face> faces_;
};

} // namespace

std::vector<Face> draw_faces(const RoomGraph& graph, const Block& block, Rng& rng) {
    return Drawing(graph, block, rng).take();
}

} // namespace td::graph
