#include "dungeon/tunnel/chamber.hpp"

namespace td::tunnel {
namespace {

/// Every part holds the heart, so no arm of a cave is narrower than five tiles.
constexpr int heart_side = 2;

/// In cells. A body is about the inside of a standard room; arms reach past it.
constexpr Range body_width{5, 7};
constexpr Range body_height{3, 4};
constexpr Range arm_width{2, 4};
constexpr Range arm_height{3, 5};
constexpr std::array arm_counts{0, 1, 1, 1, 2, 2, 2, 2, 3, 3};

/// A rectangle that holds a heart at (0, 0).
Rect draw_part(Range widths, Range heights, Rng& rng) {
    const int width = rng.within(widths);
    const int height = rng.within(heights);
    const int x = rng.between(heart_side - width, 0);
    const int y = rng.between(heart_side - height, 0);
    return {x, y, width, height};
}

/// An arm that the body would swallow is drawn again, a few times.
Rect draw_arm(Rect body, Rng& rng) {
    constexpr int most_draws = 4;
    for (int draws = 1;; ++draws) {
        const Rect arm = draw_part(arm_width, arm_height, rng);
        if (!body.encloses(arm) || draws == most_draws) return arm;
    }
}

/// The mouth nearest to the middle of a socket, whose wall is given on the lattice.
std::optional<Mouth> mouth_of(Rect wall, Side side, Rect cells) {
    std::optional<Mouth> best;
    const auto off_centre = [&](Rect door) { return manhattan(door.centre(), wall.centre()); };
    const Point size = is_north_or_south(side) ? Point{door_width, 1} : Point{1, door_width};
    for (const Point tile : wall) {
        const Rect door = Rect::at(tile, size);
        const int along = is_north_or_south(side) ? tile.x : tile.y;
        if (along % pitch != 1 || !wall.encloses(door)) continue;
        if (best && off_centre(best->door) <= off_centre(door)) continue;
        const Point cell{std::min(tile.x / pitch, cells.w - 1), std::min(tile.y / pitch, cells.h - 1)};
        best = {cell, side, door};
    }
    return best;
}

Chamber set_at(RoomKind kind, const Card& card, Point corner) {
    const Point last_tile = corner + card.shape->tiles.size() - Point{1, 1};
    const Rect cells = Rect::at({}, (last_tile + Point{pitch - 1, pitch - 1}) / pitch);
    Chamber::Authored authored{.card = card, .corner = corner};
    for (const Socket& socket : card.shape->sockets) {
        if (const auto mouth = mouth_of(socket.wall.moved(corner), socket.side, cells))
            authored.mouths.push_back(*mouth);
    }
    return {.kind = kind,
            .box = cells,
            .parts = {cells},
            .heart = (cells.size() - Point{1, 1}) / 2,
            .authored = std::move(authored)};
}

} // namespace

void Chamber::move_by(Point cells) {
    box = box.moved(cells);
    heart += cells;
    for (Rect& part : parts) part = part.moved(cells);
    if (!authored) return;
    authored->corner += cells * pitch;
    for (Mouth& mouth : authored->mouths) {
        mouth.cell += cells;
        mouth.door = mouth.door.moved(cells * pitch);
    }
}

Rect Chamber::tile_box() const {
    if (authored) return Rect::at(authored->corner, authored->card.shape->tiles.size());
    return ground_of(box).grown(1);
}

std::optional<Rect> Chamber::door_at(Point cell, Side side) const {
    if (!authored) return wall_of(cell, side);
    for (const Mouth& mouth : authored->mouths) {
        if (mouth.cell == cell && mouth.side == side) return mouth.door;
    }
    return std::nullopt;
}

Chamber draw_cave(Rng& rng) {
    const Rect body = draw_part(body_width, body_height, rng);
    Chamber cave{.kind = RoomKind::Fight, .box = body, .parts = {body}};
    for (int arms = rng.pick(arm_counts); arms > 0; --arms) {
        cave.parts.push_back(draw_arm(body, rng));
        cave.box = cave.box.joined(cave.parts.back());
    }
    return cave;
}

Chamber fit_to_lattice(RoomKind kind, const Card& card) {
    std::optional<Chamber> best;
    for (const Point corner : Rect{0, 0, pitch, pitch}) {
        Chamber room = set_at(kind, card, corner);
        if (!best || room.authored->mouths.size() > best->authored->mouths.size()) best = std::move(room);
        if (best->authored->mouths.size() == card.shape->sockets.size()) break;
    }
    return std::move(*best);
}

} // namespace td::tunnel
