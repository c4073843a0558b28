#pragma once

#include "content/room_template.hpp"
#include "dungeon/graph/room_graph.hpp"
#include "dungeon/masonry.hpp"

namespace td::graph {

/// A template's sockets beyond this many are never used.
constexpr std::size_t max_sockets = 64;

inline std::span<const Socket> usable_sockets(const RoomShape& shape) {
    return std::span(shape.sockets).first(std::min(shape.sockets.size(), max_sockets));
}

/// The most sockets among the templates that suit a room on that floor, or 0 if none does.
int most_doors(const Catalog& catalog, const Node& node, int floor_number);

/// Deals templates to the rooms of a graph: none twice while an unused one suits the room, and at least
/// 70% of standard size unless the rooms that have no such template are already too many.
class Deck {
public:
    /// Every room has a template with enough sockets.
    Deck(const Catalog& catalog, const RoomGraph& graph, int floor_number);

    Card draw(RoomId room, Rng& rng) const;
    void take(RoomId room, TemplateId id) { count_use(room, id, 1); }
    void put_back(RoomId room, TemplateId id) { count_use(room, id, -1); }

private:
    struct Entry {
        TemplateId id;
        int weight;
        int sockets;
        bool standard;
        /// Rooms of another suit cannot do without it, so it counts as used.
        bool spoken_for = false;
    };
    /// The templates for one kind and set of tags.
    struct Suit {
        const Node* example;
        std::vector<Entry> entries;
        std::size_t rooms = 0;
    };
    struct Hand {
        std::size_t suit;
        int doors;
        bool can_be_standard;
    };

    std::size_t suit_for(const Node& node, int floor_number);
    void keep_for(const Suit& needy);
    void count_use(RoomId room, TemplateId id, int change);

    const Catalog* catalog_;
    std::vector<Suit> suits_;
    IdVector<RoomId, Hand> hands_;
    IdVector<TemplateId, int> uses_;
    /// How many more rooms that could be standard may take another size.
    int odd_sizes_left_ = 0;
};

} // namespace td::graph
