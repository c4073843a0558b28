#pragma once

#include "dungeon/lair.hpp"
#include "dungeon/masonry.hpp"

namespace td {

/// Draws the templates of one floor by their weights, none twice while an unused one would do.
class Dealer {
public:
    Dealer(const Catalog& catalog, const FloorSpec& spec, Seed run_seed)
        : catalog_(&catalog), floor_number_(spec.number), lair_(lair_tags(catalog, spec, run_seed)) {}

    /// Among the templates of those kinds, and their shapes, for which `fits(template, shape)` holds.
    template <class Fits>
    std::optional<Card> deal(std::initializer_list<RoomKind> kinds, Rng& rng, Fits fits) {
        Weighted<Card> fresh;
        Weighted<Card> used;
        for (const TemplateId id : catalog_->rooms.ids()) {
            const RoomTemplate& room = catalog_->rooms[id];
            const auto serves = [&](RoomKind kind) {
                return room.serves(kind, floor_number_) && (kind != RoomKind::Boss || room.has_all(lair_));
            };
            if (std::ranges::none_of(kinds, serves)) continue;
            Weighted<Card>& pile = std::ranges::count(dealt_, id) > 0 ? used : fresh;
            // A template that may be mirrored is no likelier for it.
            const int weight = room.weight * 2 / static_cast<int>(room.shapes.size());
            for (std::size_t index = 0; index < room.shapes.size(); ++index) {
                const Card card{id, static_cast<std::uint8_t>(index), &room.shapes[index]};
                if (fits(room, *card.shape)) pile.add(card, weight);
            }
        }
        if (fresh.empty() && used.empty()) return std::nullopt;
        const Card card = (fresh.empty() ? used : fresh).draw(rng);
        dealt_.push_back(card.id);
        return card;
    }

    bool serves(const Card& card, RoomKind kind) const {
        return catalog_->rooms[card.id].serves(kind, floor_number_);
    }

private:
    const Catalog* catalog_;
    int floor_number_;
    std::span<const std::string> lair_;
    std::vector<TemplateId> dealt_;
};

} // namespace td
