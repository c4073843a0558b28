#include "dungeon/tunnel/passage.hpp"

#include "core/a_star.hpp"

namespace td::tunnel {
namespace {

bool tunnel_goes_on(const Mine& mine, Point cell, Side side) {
    return mine.is_open(cell, side) && !mine.room_at(cell + step_to(side));
}

Passage passage_from(const Mine& mine, Point first) {
    Passage passage{.cells = {first}, .sector = sector_count};
    for (std::size_t next = 0; next < passage.cells.size(); ++next) {
        const Point cell = passage.cells[next];
        for (const Side side : all_sides) {
            if (!mine.is_open(cell, side)) continue;
            const Point beyond = cell + step_to(side);
            if (const std::optional<RoomId> room = mine.room_at(beyond)) {
                const Chamber& chamber = mine.chambers()[*room];
                const Side out = opposite(side);
                passage.crossings.push_back({*room, out, cell, *chamber.door_at(beyond, out)});
                passage.sector = std::min(passage.sector, chamber.sector);
            } else if (std::ranges::count(passage.cells, beyond) == 0) {
                passage.cells.push_back(beyond);
            }
        }
    }
    return passage;
}

/// An authored room's wall may stand back from the lattice.
int setback_of(const Crossing& crossing) {
    return manhattan(crossing.door.corner(), wall_of(crossing.cell, opposite(crossing.side)).corner());
}

} // namespace

std::vector<Passage> passages_of(const Mine& mine) {
    std::vector<Passage> passages;
    for (const Point cell : mine.tunnels()) {
        const auto holds_it = [&](const Passage& passage) {
            return std::ranges::count(passage.cells, cell) > 0;
        };
        if (std::ranges::none_of(passages, holds_it)) passages.push_back(passage_from(mine, cell));
    }
    return passages;
}

int length_between(const Mine& mine, const Passage& passage, const Crossing& from, const Crossing& to) {
    Rect area = Rect::at(from.cell, {1, 1});
    for (const Point cell : passage.cells) area = area.joined(Rect::at(cell, {1, 1}));
    const Search walk = a_star(area, from.cell, to.cell, pitch, [&](Point cell, Side side) {
        return tunnel_goes_on(mine, cell, side) ? std::optional(pitch) : std::nullopt;
    });
    return setback_of(from) + door_width + walk.cost + setback_of(to);
}

} // namespace td::tunnel
