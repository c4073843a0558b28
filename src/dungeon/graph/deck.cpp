#include "dungeon/graph/deck.hpp"

#include "content/catalog.hpp"
#include "core/screen.hpp"

namespace td::graph {
namespace {

constexpr Percent most_odd_sizes = 30;

bool suits(const RoomTemplate& room, const Node& node, int floor_number) {
    return room.serves(node.kind, floor_number) && room.has_all(node.tags);
}

int sockets_of(const RoomTemplate& room) {
    return static_cast<int>(usable_sockets(room.shapes.front()).size());
}

bool is_standard(const RoomTemplate& room) {
    return room.shapes.front().tiles.size() == standard_room;
}

} // namespace

int most_doors(const Catalog& catalog, const Node& node, int floor_number) {
    int most = 0;
    for (const RoomTemplate& room : catalog.rooms) {
        if (suits(room, node, floor_number)) most = std::max(most, sockets_of(room));
    }
    return most;
}

Deck::Deck(const Catalog& catalog, const RoomGraph& graph, int floor_number)
    : catalog_(&catalog), uses_(catalog.rooms.size()), odd_sizes_left_(graph.size() * most_odd_sizes / 100) {
    hands_.reserve(graph.nodes.size());
    for (const Node& node : graph.nodes) {
        const std::size_t suit = suit_for(node, floor_number);
        const bool can_be_standard = std::ranges::any_of(suits_[suit].entries, [&](const Entry& entry) {
            return entry.standard && entry.sockets >= node.degree();
        });
        if (!can_be_standard) --odd_sizes_left_;
        hands_.add({suit, node.degree(), can_be_standard});
        ++suits_[suit].rooms;
    }
    for (const Suit& suit : suits_) {
        if (!suit.example->tags.empty() && suit.rooms >= suit.entries.size()) keep_for(suit);
    }
}

void Deck::keep_for(const Suit& needy) {
    for (Suit& other : suits_) {
        if (&other == &needy) continue;
        for (Entry& entry : other.entries)
            entry.spoken_for |= std::ranges::count(needy.entries, entry.id, &Entry::id) > 0;
    }
}

std::size_t Deck::suit_for(const Node& node, int floor_number) {
    const auto known = std::ranges::find_if(suits_, [&](const Suit& suit) {
        return suit.example->kind == node.kind && std::ranges::equal(suit.example->tags, node.tags);
    });
    if (known != suits_.end()) return known - suits_.begin();

    Suit& suit = suits_.emplace_back(Suit{.example = &node});
    for (const TemplateId id : catalog_->rooms.ids()) {
        const RoomTemplate& room = catalog_->rooms[id];
        if (!suits(room, node, floor_number)) continue;
        suit.entries.push_back({id, room.weight, sockets_of(room), is_standard(room)});
    }
    return suits_.size() - 1;
}

Card Deck::draw(RoomId room, Rng& rng) const {
    const Hand& hand = hands_[room];
    const std::vector<Entry>& entries = suits_[hand.suit].entries;
    const bool any_size = odd_sizes_left_ > 0 || !hand.can_be_standard;
    const auto weight = [&](const Entry& entry, bool used) {
        const bool fits = entry.sockets >= hand.doors && (entry.standard || any_size);
        return fits && (uses_[entry.id] > 0 || entry.spoken_for) == used ? entry.weight : 0;
    };
    const auto total = [&](bool used) {
        int sum = 0;
        for (const Entry& entry : entries) sum += weight(entry, used);
        return sum;
    };

    // Drawn in place: a Weighted table for each of the placer's many draws would cost more than the rest.
    const int unused = total(false);
    const bool repeat = unused == 0;
    int left = rng.below(repeat ? total(true) : unused);
    auto entry = entries.begin();
    for (; left >= weight(*entry, repeat); ++entry) left -= weight(*entry, repeat);

    const std::vector<RoomShape>& shapes = catalog_->rooms[entry->id].shapes;
    const int shape = rng.below(static_cast<int>(shapes.size()));
    return {entry->id, static_cast<std::uint8_t>(shape), &shapes[shape]};
}

void Deck::count_use(RoomId room, TemplateId id, int change) {
    uses_[id] += change;
    if (hands_[room].can_be_standard && !is_standard(catalog_->rooms[id])) odd_sizes_left_ -= change;
}

} // namespace td::graph
